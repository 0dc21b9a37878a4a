/** The rows of My games. */
import { type ComponentChildren, Fragment } from "preact";
import type { ListedGame, ListedRoom } from "../../connection/protocol";
import { describeCountdown } from "../../game/durations";
import { isOnlyOwnSeat, ownSeats, seatName, signed } from "../../game/names";
import { Standings } from "../../game/result/Standings";
import { roomPolicy } from "../../game/roomPolicy";
import { words as gameWords } from "../../game/words";
import { language, listed } from "../../language";
import { IconButton } from "../../ui/Icon";
import { words } from "./words";

interface EntryProps {
  entry: ListedRoom | ListedGame;
  href: string;
  at: number;
  onRemove: () => void;
  children: ComponentChildren;
}

function Entry({ entry: { players, rules, kind }, href, at, onRemove, children }: EntryProps) {
  const say = gameWords();
  const others = players.flatMap((_, seat) =>
    isOnlyOwnSeat(players, seat) && players.length > 1 ? [] : seatName(players, seat),
  );
  const when = new Date(at * 1000).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <>
      <a href={href}>
        <span>
          <b>{listed(others)}</b>
          <span class="soft">{[words().kinds[kind], say.ruleSets[rules], when].join(" · ")}</span>
        </span>
        {children}
      </a>
      <IconButton icon="close" label={words().removing.label(listed(others))} onClick={onRemove} />
    </>
  );
}

export function Unfinished({ room, onRemove }: { room: ListedRoom; onRemove: () => void }) {
  const waits = room.your_turn && roomPolicy(room).hasFriends;
  const state = room.your_turn ? gameWords().yourTurn : words().phases[room.phase];
  return (
    <li>
      <Entry entry={room} href={`/t/${room.code}`} at={room.updated_at} onRemove={onRemove}>
        {room.clock_ms !== null && room.your_turn && (
          <span class="soft">{words().timeLeft(describeCountdown(Math.ceil(room.clock_ms / 1000)))}</span>
        )}
        <span class={waits ? "tag waits" : "tag"}>{room.left ? words().left : state}</span>
      </Entry>
    </li>
  );
}

function OwnResult({ game, seat }: { game: ListedGame; seat: number }) {
  const { winner, scores, stand_ins, resigned } = game;
  if (stand_ins.includes(seat)) return <span class="tag">{words().stoodIn}</span>;
  return (
    <span class="row">
      {winner === seat && <span class="tag">{words().won}</span>}
      {resigned.includes(seat) && <span class="tag resigned">{words().resigned}</span>}
      <b dir="ltr">{signed(scores[seat] ?? 0)}</b>
    </span>
  );
}

/** Each person who shared the device, beside their own score. */
function SharedResult({ game: { players, winner, scores, stand_ins, resigned } }: { game: ListedGame }) {
  return (
    <span class="own-scores">
      {ownSeats(players).map((seat) => {
        const name = seatName(players, seat);
        const wasStoodIn = stand_ins.includes(seat);
        return (
          <Fragment key={seat}>
            <span>
              {winner === seat && !wasStoodIn && <span class="tag">{words().won}</span>}
              {resigned.includes(seat) && <span class="tag resigned">{words().resigned}</span>}{" "}
              {wasStoodIn ? words().stoodInFor(name) : name}{" "}
            </span>
            <b>
              <bdi dir="ltr">{signed(scores[seat] ?? 0)}</bdi>{" "}
            </b>
          </Fragment>
        );
      })}
    </span>
  );
}

export function Past({ game, onRemove }: { game: ListedGame; onRemove: () => void }) {
  const { players, standings } = game;
  const [seat = 0, ...others] = ownSeats(players);
  return (
    <li>
      <Entry entry={game} href={`/review/${game.game_id}`} at={game.finished_at} onRemove={onRemove}>
        {others.length > 0 ? <SharedResult game={game} /> : <OwnResult game={game} seat={seat} />}
      </Entry>
      {standings && (
        <div class="final-ranking">
          <h3>{words().finalRanking}</h3>
          <Standings
            players={standings.map((each, at) => ({ ...each, yours: players[at]?.yours === true }))}
          />
        </div>
      )}
    </li>
  );
}
