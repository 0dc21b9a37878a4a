import { signal } from "@preact/signals";
import { describeError } from "../../connection/refusals";
import { withWords } from "../../language";
import { toast } from "../../ui/toast";

/** The parts for a table of friends. A solo game does without them, so they are fetched when needed. */
export const friends = signal<typeof import("./friends") | null>(null);

export async function loadFriends() {
  try {
    friends.value = await withWords(import("./friends"));
  } catch (error) {
    toast(describeError(error));
  }
  return friends.peek();
}
