/** All that a visitor who is not searching loads of the search. */
import type { QueueEntry } from "../../connection/protocol";
import { stored } from "../../storage";

export type Wish = Pick<QueueEntry, "seats" | "pace">;

export interface SavedSearch extends Wish {
  /** Every tab and reload sends the same one, so that the player is seated once. */
  id: string;
  isQueued: boolean;
  /** By `Date.now()`, once it is queued. */
  endsAt?: number;
}

export const savedSearch = stored<SavedSearch | null>(
  "search",
  1,
  null,
  (value) => typeof (value as SavedSearch | null)?.id === "string",
);
