/** Puzzles without a connection: those that the device took along, and those that were opened lately. */
import { linkTo } from "../../coach/puzzleLinks";
import { readStock } from "../../connection/offline/stock";
import { read, write } from "../../connection/offline/store";
import type { PuzzleView } from "../../connection/protocol";
import { NEWCOMER_RATING, ratingToAskFor, skill } from "./skill";

const MOST_OPENED = 100;

/** The latest first. */
const readOpened = async () => (await read<PuzzleView[]>("opened")) ?? [];

export async function keepOpened(puzzle: PuzzleView): Promise<void> {
  const others = (await readOpened()).filter((each) => linkTo(each) !== linkTo(puzzle));
  await write({ opened: [puzzle, ...others].slice(0, MOST_OPENED) });
}

/** The nearest to the player's rating of those not opened yet, or else the one opened longest ago. */
function nextOf(puzzles: PuzzleView[], opened: PuzzleView[]): PuzzleView | undefined {
  const links = opened.map(linkTo);
  const rating = skill.value ? ratingToAskFor(skill.value) : NEWCOMER_RATING;
  const age = (puzzle: PuzzleView) => links.indexOf(linkTo(puzzle)) + 1 || MOST_OPENED + 1;
  const distance = (puzzle: PuzzleView) => Math.abs(puzzle.rating - rating);
  return puzzles.toSorted((a, b) => age(b) - age(a) || distance(a) - distance(b))[0];
}

function choose(query: URLSearchParams, stock: PuzzleView[], opened: PuzzleView[], today: string) {
  const undated = stock.filter(({ day }) => !day);
  const at = (link: string) => [...opened, ...stock].find((puzzle) => linkTo(puzzle) === link);
  const among = (fits: (puzzle: PuzzleView) => boolean) => nextOf(undated.filter(fits), opened);
  if (["rack", "table", "seed", "day"].some((name) => query.has(name)))
    return at(`/puzzle?${query}`.replaceAll("%2C", ","));
  if (query.has("level")) return among(({ level }) => level === query.get("level"));
  const wanted = query.has("stream")
    ? among(({ pattern }) => pattern === query.get("stream"))
    : at(`/puzzle?day=${today}`);
  return wanted ?? nextOf(undated, opened);
}

export async function fromStock(query: URLSearchParams): Promise<PuzzleView | undefined> {
  const today = new Date().toISOString().slice(0, 10);
  const puzzle = choose(query, (await readStock())?.puzzles ?? [], await readOpened(), today);
  return puzzle && { ...puzzle, today };
}
