import type { Level, Player } from "../../connection/protocol";
import { Icon } from "../../ui/Icon";
import { computerLine, computerRating } from "../cast/cast";
import { ComputerMark } from "../cast/PlayerName";
import { Portrait } from "../cast/Portrait";
import { words as castWords } from "../cast/words";
import {
  computerMark,
  computerNumber,
  describeTurn,
  isAway,
  isOnlyOwnSeat,
  plainName,
  signed,
} from "../names";
import { Bubble } from "../reactions/Bubble";
import { roomPolicy } from "../roomPolicy";
import type { GameState } from "../state/useGameState";
import { words } from "../words";
import { TimeBar } from "./Clock";
import { useFitting } from "./useFitting";

const CLOSE_TO_OUT = 3;
/** What goes first when a computer's name has no room. */
const SHORTENINGS = ["without-word", "without-rating", "without-name"];

function doing({ view, snapshot, mover, playback }: GameState, player: Player, seat: number): string {
  const say = words();
  const last = snapshot.turns.findLast((turn) => turn.seat === seat);
  if (last?.kind === "resign") return say.resigned;
  if (isAway(view, player)) return say.away;
  if (mover === seat && !playback.animating.value)
    return player.yours || !(player.connected || player.level) ? "" : say.playing;
  return last ? describeTurn(last) : "";
}

interface Props {
  state: GameState;
  player: Player;
  seat: number;
}

/** Where its name has no room, its face and its number tell it from the others. */
function ComputerName({ state: { view }, player, seat, level }: Props & { level: Level }) {
  const name = plainName(view.players, seat);
  const word = castWords().computer;
  const row = useFitting(SHORTENINGS, name + word);
  return (
    <span class="seat-name" ref={row} title={computerLine(level)}>
      <b class={player.guest ? "given-name guest-name" : "given-name"}>{name}</b>
      <ComputerMark label={computerMark(player) ?? word} />
      <b class="seat-number" aria-hidden="true">
        {computerNumber(view.players, seat)}
      </b>
      <small class="seat-mark" aria-hidden="true">{`${word} ·`}</small>
      <small>{computerRating(level)}</small>
    </span>
  );
}

function PersonName({ state: { view }, player, seat }: Props) {
  const say = words();
  const isOwn = player.name && isOnlyOwnSeat(view.players, seat);
  return (
    <span class="seat-name">
      {roomPolicy(view).hasFriends && !player.level && (player.connected || !view.slow) && (
        <span class={player.connected ? "presence here" : "presence"} />
      )}
      <b class="typed-name">{plainName(view.players, seat)}</b>
      {player.level && <ComputerMark label={say.standIn} />}
      {player.level ? <small aria-hidden="true">{say.standIn}</small> : isOwn && <small>{say.you}</small>}
    </span>
  );
}

/** The server's total already counts a game whose end the page has yet to show. */
function Total({ state: { view, game, snapshot }, player, seat }: Props) {
  const unshown = snapshot.result ? null : game.result;
  if (view.games_played === (unshown ? 1 : 0)) return null;
  return (
    <span class="seat-total" title={words().total}>
      <span class="unseen">{words().total} </span>
      <bdi dir="ltr">{signed(player.total - (unshown?.scores[seat] ?? 0))}</bdi>
    </span>
  );
}

function Seat(props: Props) {
  const { state, player, seat } = props;
  const { snapshot, mover } = state;
  const say = words();
  const count = snapshot.tileCounts[seat] ?? 0;
  const opened = snapshot.opened[seat] ? say.opened : say.notOpened;
  const action = doing(state, player, seat);
  const hasResigned = snapshot.turns.some((turn) => turn.seat === seat && turn.kind === "resign");
  const marks = [
    seat === state.seat && !state.isShared && "own",
    hasResigned ? "resigned" : count <= CLOSE_TO_OUT && "close",
  ];
  return (
    <li class={["seat", ...marks].filter(Boolean).join(" ")} data-seat={seat} aria-current={mover === seat}>
      <span class="seat-count" role="img" aria-label={say.tiles(count)} title={say.tiles(count)}>
        {count}
      </span>
      {player.level && <Portrait level={player.level} />}
      {player.level && !player.human ? (
        <ComputerName {...props} level={player.level} />
      ) : (
        <PersonName {...props} />
      )}
      <span class={action ? "seat-state has-action" : "seat-state"}>
        {hasResigned ? (
          <Icon name="flag" />
        ) : (
          <span class="seat-opened" title={opened}>
            <Icon name={snapshot.opened[seat] ? "check" : "lock"} />
            <span>{opened}</span>
          </span>
        )}
        {action && <span class="seat-action">{action}</span>}
      </span>
      <Total {...props} />
      {mover === seat && <TimeBar state={state} />}
      <Bubble state={state} seat={seat} />
    </li>
  );
}

/** The players in the order of play, from the visitor's own seat on. */
export function Seats({ state }: { state: GameState }) {
  const { players } = state.view;
  const first = Math.max(
    0,
    players.findIndex((player) => player.yours),
  );
  return (
    <ol class="seats" aria-label={words().players}>
      {players.map((_, step) => {
        const seat = (first + step) % players.length;
        return <Seat key={seat} state={state} player={players[seat] as Player} seat={seat} />;
      })}
    </ol>
  );
}
