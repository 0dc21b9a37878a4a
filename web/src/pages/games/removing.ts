/** Taking a game off the list, and what the page asks first. */
import { describeFailure, request } from "../../connection/api";
import type { ListedGame, ListedRoom } from "../../connection/protocol";
import { roomPolicy } from "../../game/roomPolicy";
import { words as gameWords } from "../../game/words";
import { confirm } from "../../ui/confirm";
import { toast } from "../../ui/toast";
import { words } from "./words";

function consequence(room: ListedRoom): { text: string; yes: string } {
  const say = words().removing;
  const { hasFriends, isPaired, isRated } = roomPolicy(room);
  if (room.left || !(hasFriends || isRated)) return { text: say.onlyListed, yes: say.remove };
  if (hasFriends && !isPaired)
    return { text: room.phase === "lobby" ? say.freesSeat : say.standIn, yes: say.leave };
  return { text: say.resigns, yes: gameWords().resign };
}

/** Resolves to whether it was done. */
async function remove(path: string, question: { text: string; yes: string }): Promise<boolean> {
  if (!(await confirm({ title: words().removing.title, ...question }))) return false;
  try {
    await request(path, {});
    return true;
  } catch (error) {
    toast(describeFailure(error));
    return false;
  }
}

export const removeRoom = (room: ListedRoom) => remove(`/api/rooms/${room.code}/remove`, consequence(room));

export function hideGame({ game_id }: ListedGame): Promise<boolean> {
  const say = words().removing;
  return remove(`/api/games/${game_id}/hide`, { text: say.hides, yes: say.remove });
}
