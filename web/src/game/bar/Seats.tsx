import { Icon } from "../../app/Icon";
import type { Player } from "../../connection/protocol";
import { friends } from "../friends";
import { computerNumber, describeTurn, isAway, isOnlyOwnSeat, seatName, signed } from "../names";
import type { Sitting } from "../sitting/useSitting";
import { words } from "../words";
import { TimeBar } from "./Clock";

const CLOSE_TO_OUT = 3;

function doing({ scene, mover, playback }: Sitting, player: Player, seat: number): string {
  const say = words();
  const last = scene.turns.findLast((turn) => turn.seat === seat);
  if (isAway(player)) return say.away;
  if (mover === seat && !playback.animating.value) return player.yours ? "" : say.playing;
  return last ? describeTurn(last) : "";
}

interface Props {
  sitting: Sitting;
  player: Player;
  seat: number;
}

function SeatName({ sitting: { view }, player, seat }: Props) {
  const say = words();
  const number = computerNumber(view.players, seat);
  return (
    <span class="seat-name">
      {number !== null && (
        <span class="seat-short" aria-hidden="true">
          <Icon name="computer" />
          {number}
        </span>
      )}
      {view.kind === "friends" &&
        player.human &&
        (player.level ? (
          <Icon name="computer" />
        ) : (
          <span class={player.connected ? "presence here" : "presence"} />
        ))}
      <b>{seatName(view.players, seat)}</b>
      {player.level && <small>{player.human ? say.standIn : say.levels[player.level]}</small>}
      {!player.level && player.name && isOnlyOwnSeat(view.players, seat) && <small>{say.you}</small>}
    </span>
  );
}

/** The server's total already counts a game whose end the page has yet to show. */
function Total({ sitting: { view, game, scene }, player, seat }: Props) {
  const unshown = scene.result ? null : game.result;
  if (view.games_played === (unshown ? 1 : 0)) return null;
  return (
    <span class="seat-total" title={words().total}>
      <span class="unseen">{words().total} </span>
      <bdi dir="ltr">{signed(player.total - (unshown?.scores[seat] ?? 0))}</bdi>
    </span>
  );
}

function Seat(props: Props) {
  const { sitting, player, seat } = props;
  const { scene, mover } = sitting;
  const say = words();
  const count = scene.tileCounts[seat] ?? 0;
  const opened = scene.opened[seat] ? say.opened : say.notOpened;
  const deed = doing(sitting, player, seat);
  const Bubble = friends.value?.Bubble;
  const marks = [seat === sitting.seat && !sitting.isShared && "own", count <= CLOSE_TO_OUT && "close"];
  return (
    <li class={["seat", ...marks].filter(Boolean).join(" ")} data-seat={seat} aria-current={mover === seat}>
      <span class="seat-count" role="img" aria-label={say.tiles(count)} title={say.tiles(count)}>
        {count}
      </span>
      <SeatName {...props} />
      <span class={deed ? "seat-state has-deed" : "seat-state"}>
        <span class="seat-opened" title={opened}>
          <Icon name={scene.opened[seat] ? "check" : "lock"} />
          <span>{opened}</span>
        </span>
        {deed && <span class="seat-deed">{deed}</span>}
      </span>
      <Total {...props} />
      {mover === seat && <TimeBar sitting={sitting} />}
      {Bubble && <Bubble room={sitting.room} seat={seat} />}
    </li>
  );
}

/** The players in the order of play, from the visitor's own seat on. */
export function Seats({ sitting }: { sitting: Sitting }) {
  const { players } = sitting.view;
  const first = Math.max(
    0,
    players.findIndex((player) => player.yours),
  );
  return (
    <ol class="seats" aria-label={words().players}>
      {players.map((_, step) => {
        const seat = (first + step) % players.length;
        return <Seat key={seat} sitting={sitting} player={players[seat] as Player} seat={seat} />;
      })}
    </ol>
  );
}
