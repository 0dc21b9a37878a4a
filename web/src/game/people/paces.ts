import type { QueueEntry, RoomView } from "../../connection/protocol";
import { UNITS } from "../durations";

export type Pace = QueueEntry["pace"];

export const CLOCK_SECONDS: Record<Pace, number> = { quick: 40, relaxed: 120, days: 2 * UNITS.day };
export const PACES = Object.keys(CLOCK_SECONDS) as Pace[];

const paceOf = ({ rules }: RoomView): Pace =>
  PACES.find((pace) => CLOCK_SECONDS[pace] === rules.clock_seconds) ?? "relaxed";

/** The address that searches for another game like this one. */
export const searchLike = (view: RoomView): string =>
  `/find?seats=${view.players.length > 2 ? 4 : 2}&pace=${paceOf(view)}`;
