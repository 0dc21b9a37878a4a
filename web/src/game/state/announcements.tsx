import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { PastTurn, RoomView } from "../../connection/protocol";
import { language } from "../../language";
import { tileNames } from "../../rules/wording";
import { toast } from "../../ui/toast";
import { describeTimeouts, describeTurn, isOnlyOwnSeat, seatName } from "../names";
import { play } from "../sounds";

const KEPT_LINES = 8;
const lines = signal<{ key: number; text: string }[]>([]);
let count = 0;

/** For screen readers. Lines queue up, so that quick turns do not cut each other off. */
export function announce(text: string): void {
  lines.value = [...lines.peek(), { key: count++, text }].slice(-KEPT_LINES);
}

export function Announcements() {
  // At once, or this would wipe out the first lines of the next game.
  useLayoutEffect(() => () => void (lines.value = []), []);
  return (
    <div class="unseen" role="log">
      {lines.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}

/** Tells of a turn as it is shown. */
export function announceTurn({ players }: RoomView, turn: PastTurn): void {
  if (turn.kind === "draw") play("draw");
  if (turn.timed_out && players[turn.seat]?.yours) {
    // The status line says it above the rack, which a shared device has just hidden.
    (isOnlyOwnSeat(players, turn.seat) ? announce : toast)(describeTimeouts([turn], turn.seat));
  }
  const tiles = turn.laid.length ? `: ${tileNames(turn.laid)}` : "";
  // The turn is worded in the third person, which "You" takes only in English.
  const gap = isOnlyOwnSeat(players, turn.seat) && language.value !== "en" ? ": " : " ";
  announce(`${seatName(players, turn.seat)}${gap}${describeTurn(turn)}${tiles}.`);
}
