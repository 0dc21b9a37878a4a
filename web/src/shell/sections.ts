import type { IconName } from "../ui/Icon";
import { words as uiWords } from "../ui/words";
import { words } from "./words";

export type Link = [href: string, icon: IconName, label: string];

/** Every page that has an address of its own. No section may have more than seven entries. */
export function sections() {
  const say = words();
  const { pages } = uiWords();
  return {
    play: [
      ["/", "computer", say.againstComputers],
      ["/offline", "download", pages.offline],
    ],
    people: [
      ["/find", "search", pages.find],
      ["/games#code", "hash", say.enterCode],
      ["/events", "cup", pages.events],
    ],
    realTiles: [
      ["/score", "pencil", pages.score],
      ["/solver", "bulb", pages.solver],
    ],
    learn: [
      ["/lesson", "learn", pages.lesson],
      ["/rules", "book", pages.rules],
      ["/puzzle", "puzzle", pages.puzzle],
      ["/review", "chart", pages.review],
    ],
    me: [
      ["/games", "tiles", pages.games],
      ["/me", "smile", pages.me],
      ["/privacy", "lock", pages.privacy],
    ],
  } satisfies Record<string, Link[]>;
}
