/** From the page's address to its puzzle. */
import { dayLink, linkTo, positionIn } from "../../coach/puzzleLinks";
import { request } from "../../connection/api";
import { hasKit, orOffline } from "../../connection/offline/device";
import type { PuzzleView } from "../../connection/protocol";
import { address, rememberInHistory, rewriteAddress, visit } from "../../ui/navigation";
import { fromStock, keepOpened } from "./fromStock";
import { attemptAt, noteOpened, solvedLinks, takeSeed } from "./progress";
import { ratingToAskFor, skill } from "./skill";
import { daysBetween } from "./streak";

const NAMING = ["rack", "table", "level", "seed", "day", "stream"];

/** Today's, unless this very tab was in the middle of yesterday's when it was reloaded. */
async function daily(): Promise<PuzzleView> {
  const todays = await request<PuzzleView>("/api/puzzles/daily");
  const day: string = history.state?.puzzleDay ?? "";
  const { draft, help } = attemptAt(dayLink(day));
  const isBegun = (draft || help !== "none") && !solvedLinks.value.includes(dayLink(day));
  return isBegun && daysBetween(day, todays.today) === 1 ? request(`/api/puzzles/daily?day=${day}`) : todays;
}

async function nextInStream(pattern: string): Promise<PuzzleView> {
  const query = new URLSearchParams({ number: String(takeSeed("stream")) });
  if (pattern !== "all") query.set("pattern", pattern);
  if (skill.value) query.set("rating", String(ratingToAskFor(skill.value)));
  const puzzle = await request<PuzzleView>(`/api/puzzles/next?${query}`);
  // Without a rating the server went by the visitor's games, which is the best start there is.
  skill.update((now) => now ?? { rating: puzzle.rating, puzzles: 0 });
  return puzzle;
}

function named(query: URLSearchParams): Promise<PuzzleView> {
  const part = (name: string) => encodeURIComponent(query.get(name)?.trim().toLowerCase() ?? "");
  if (query.has("rack") || query.has("table")) return request("/api/puzzles", positionIn(query));
  if (query.has("level") || query.has("seed")) {
    const level = part("level") || "medium";
    return request(`/api/puzzles/${level}/${part("seed") || takeSeed(level)}`);
  }
  if (query.has("day")) return request(`/api/puzzles/daily?day=${part("day")}`);
  return nextInStream(part("stream") || "all");
}

/** Afterwards the address is the puzzle's lasting link. Only `/puzzle` stays, to be tomorrow's as well. */
export async function openPuzzle(): Promise<PuzzleView> {
  const arrival = visit.peek();
  const query = address.peek().searchParams;
  const isDaily = !NAMING.some((name) => query.has(name));
  const puzzle = await orOffline(isDaily ? daily() : named(query), () => fromStock(query));
  if (await hasKit()) await keepOpened(puzzle);
  noteOpened(puzzle);
  if (visit.peek() !== arrival) return puzzle;
  if (isDaily && puzzle.day) rememberInHistory({ puzzleDay: puzzle.day });
  else rewriteAddress(linkTo(puzzle), query.has("stream") ? { stream: query.get("stream") } : {});
  return puzzle;
}
