import { Icon } from "../../ui/Icon";
import { computerMark, type Named, plainName, seatName } from "../names";
import { isGuest } from "./cast";
import { Portrait } from "./Portrait";
import { words } from "./words";

/** A seat's name for a row or a label. A computer has its face and its mark, which no lack of room cuts off. */
export function PlayerName({ players, seat }: { players: readonly Named[]; seat: number }) {
  const player = players[seat];
  const mark = player && computerMark(player);
  return (
    <span class="player-name" title={mark ? seatName(players, seat) : undefined}>
      {player?.level && <Portrait level={player.level} />}
      <span class={player && (player.name || isGuest(player.level)) ? "typed-name" : "given-name"}>
        {plainName(players, seat)}
      </span>
      {mark && <ComputerMark label={mark} />}
    </span>
  );
}

export function ComputerMark({ label = words().computer }: { label?: string }) {
  return (
    <span class="computer-mark">
      <Icon name="computer" />
      <span class="unseen">{` (${label})`}</span>
    </span>
  );
}
