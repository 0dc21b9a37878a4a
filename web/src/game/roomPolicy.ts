/** What a room does. Pages ask here, and compare neither its kind nor the name of its rules. */
import type { ListedRoom, RoomView, TableRules } from "../connection/protocol";
import { isGuest } from "./cast/cast";

export interface RoomPolicy {
  /** Other people play, who come and go, and any of whom may deal the next game. */
  readonly hasFriends: boolean;
  /** A search has seated its players: nobody is host or stands in, and staying away loses. */
  readonly isPaired: boolean;
  /** The visitor may change its settings at any time, which gives it up for a new solo game. */
  readonly isReplaceable: boolean;
  /** It is played at `/`. Any other room has an address of its own. */
  readonly isFrontPage: boolean;
  /** Its games change the rating of a player who has a device to themselves. */
  readonly isRated: boolean;
}

const POLICIES: Record<RoomView["kind"], RoomPolicy> = {
  solo: { hasFriends: false, isPaired: false, isReplaceable: true, isFrontPage: true, isRated: true },
  practice: { hasFriends: false, isPaired: false, isReplaceable: true, isFrontPage: false, isRated: false },
  offline: { hasFriends: false, isPaired: false, isReplaceable: true, isFrontPage: false, isRated: false },
  paired: { hasFriends: true, isPaired: true, isReplaceable: false, isFrontPage: false, isRated: true },
  event: { hasFriends: true, isPaired: false, isReplaceable: false, isFrontPage: false, isRated: false },
  friends: { hasFriends: true, isPaired: false, isReplaceable: false, isFrontPage: false, isRated: true },
};

export function roomPolicy({ kind, players }: Pick<RoomView | ListedRoom, "kind" | "players">): RoomPolicy {
  const hasGuest = players.some(({ level }) => isGuest(level));
  return hasGuest ? { ...POLICIES[kind], isRated: false } : POLICIES[kind];
}

export const penalisesNeverOpening = ({ name }: TableRules): boolean => name === "tournament";
