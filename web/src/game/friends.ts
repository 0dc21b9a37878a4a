import { signal } from "@preact/signals";
import { toast } from "../app/toast";
import { describeError } from "../connection/refusals";

/** The parts for a table of friends. A solo game does without them, so they are fetched when needed. */
export const friends = signal<typeof import("../friends/friends") | null>(null);

export async function loadFriends() {
  try {
    friends.value = await import("../friends/friends");
  } catch (error) {
    toast(describeError(error));
  }
  return friends.peek();
}
