import { Icon } from "../app/Icon";
import type { Player } from "../connection/protocol";
import { friends } from "./friends";
import { describeTurn, seatName, signed } from "./names";
import type { Sitting } from "./useSitting";
import { words } from "./words";

function doing({ scene, mover, playback }: Sitting, player: Player, seat: number): string {
  const say = words();
  const last = scene.turns.findLast((turn) => turn.seat === seat);
  if (player.human && !player.connected && !player.level) return say.away;
  if (mover === seat && !playback.animating.value) return player.yours ? "" : say.playing;
  return last ? describeTurn(last) : "";
}

function Seat({ sitting, player, seat }: { sitting: Sitting; player: Player; seat: number }) {
  const { view, scene, mover } = sitting;
  const say = words();
  const count = scene.tileCounts[seat] ?? 0;
  const opened = scene.opened[seat] ? say.opened : say.notOpened;
  const deed = doing(sitting, player, seat);
  const Bubble = friends.value?.Bubble;
  const marks = [seat === sitting.seat && !sitting.isShared && "own", count <= 3 && "close"];
  return (
    <li class={["seat", ...marks].filter(Boolean).join(" ")} data-seat={seat} aria-current={mover === seat}>
      <span class="seat-count" role="img" aria-label={say.tiles(count)} title={say.tiles(count)}>
        {count}
      </span>
      <span class="seat-name">
        {player.human && player.level && (
          <span role="img" aria-label={say.standIn} title={say.standIn}>
            <Icon name="computer" />
          </span>
        )}
        {view.kind === "friends" && player.human && !player.level && (
          <span class={player.connected ? "presence here" : "presence"} />
        )}
        <b>{seatName(view.players, seat)}</b>
        {player.level && <small>{player.human ? say.standIn : say.levels[player.level]}</small>}
      </span>
      <span class={deed ? "seat-state has-deed" : "seat-state"}>
        <span class="seat-opened" title={opened}>
          <Icon name={scene.opened[seat] ? "check" : "lock"} />
          <span>{opened}</span>
        </span>
        {deed && <span class="seat-deed">{deed}</span>}
      </span>
      {view.games_played > 0 && (
        <span class="seat-total" title={say.total}>
          <span class="unseen">{say.total} </span>
          <bdi dir="ltr">
            {signed(player.total - (scene.result ? 0 : (sitting.game.result?.scores[seat] ?? 0)))}
          </bdi>
        </span>
      )}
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
