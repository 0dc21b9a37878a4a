import type { Player } from "../../connection/protocol";
import { Icon } from "../../ui/Icon";
import { useFriends } from "../friends";
import { computerNumber, describeTurn, isAway, isOnlyOwnSeat, seatName, signed } from "../names";
import { roomPolicy } from "../roomPolicy";
import type { GameState } from "../state/useGameState";
import { words } from "../words";
import { TimeBar } from "./Clock";

const CLOSE_TO_OUT = 3;

function doing({ snapshot, mover, playback }: GameState, player: Player, seat: number): string {
  const say = words();
  const last = snapshot.turns.findLast((turn) => turn.seat === seat);
  if (isAway(player)) return say.away;
  if (mover === seat && !playback.animating.value) return player.yours ? "" : say.playing;
  return last ? describeTurn(last) : "";
}

interface Props {
  state: GameState;
  player: Player;
  seat: number;
}

function SeatName({ state: { view }, player, seat }: Props) {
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
      {roomPolicy(view).hasFriends &&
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
  const { Bubble } = useFriends();
  const marks = [seat === state.seat && !state.isShared && "own", count <= CLOSE_TO_OUT && "close"];
  return (
    <li class={["seat", ...marks].filter(Boolean).join(" ")} data-seat={seat} aria-current={mover === seat}>
      <span class="seat-count" role="img" aria-label={say.tiles(count)} title={say.tiles(count)}>
        {count}
      </span>
      <SeatName {...props} />
      <span class={action ? "seat-state has-action" : "seat-state"}>
        <span class="seat-opened" title={opened}>
          <Icon name={snapshot.opened[seat] ? "check" : "lock"} />
          <span>{opened}</span>
        </span>
        {action && <span class="seat-action">{action}</span>}
      </span>
      <Total {...props} />
      {mover === seat && <TimeBar state={state} />}
      {Bubble && <Bubble room={state.room} seat={seat} />}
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
