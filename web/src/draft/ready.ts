import { openingWorth } from "../rules/judge";
import { openingSets, sparingJokers } from "../rules/opening";
import { setsFrom } from "../rules/rackSets";
import { SHORTEST, worthOf } from "../rules/sets";
import { HIGHEST, isJoker, type Table, type Tile, without } from "../rules/tiles";
import { type Draft, rackOf } from "./draft";
import { type Piece, pick, tableOf, tilesOf } from "./pieces";

/** Neighbours on the rack that are a valid set as they stand, worth the most points and then covering the most tiles. */
export function readySets(rack: readonly Piece[]): Piece[][] {
  const best: { score: number; sets: Piece[][] }[] = [{ score: 0, sets: [] }];
  for (let end = 1; end <= rack.length; end++) {
    let choice = best[end - 1] as (typeof best)[number];
    for (let from = Math.max(0, end - HIGHEST); from <= end - SHORTEST; from++) {
      const set = rack.slice(from, end);
      const worth = worthOf(tilesOf(set));
      const before = best[from] as (typeof best)[number];
      const score = worth ? before.score + 1000 * worth + set.length : 0;
      if (score > choice.score) choice = { score, sets: [...before.sets, set] };
    }
    best.push(choice);
  }
  return best.at(-1)?.sets ?? [];
}

/** How many first choices `disjointSets` compares; every later set is the longest one left. */
const TRIES = 24;

function greedily(tiles: readonly Tile[]): Table {
  const [set] = setsFrom(tiles).sort((a, b) => b.length - a.length);
  return set ? [set, ...greedily(without(tiles, set))] : [];
}

/** Sets that use many of `tiles`, with jokers only where they make a set of their own. */
function disjointSets(tiles: readonly Tile[]): Table {
  const [plain = []] = sparingJokers(tiles);
  const options = setsFrom(plain)
    .slice(0, TRIES)
    .map((first) => [first, ...greedily(without(plain, first))]);
  const sets = options.sort((a, b) => b.flat().length - a.flat().length)[0] ?? [];
  return tiles.some(isJoker) ? [...sets, ...greedily(without(tiles, sets.flat()))] : sets;
}

/** Until the player has opened, sets that reach the points come before sets that use more tiles. */
function setsToShow({ position, blocks }: Draft, tiles: readonly Tile[]): Table {
  const sets = disjointSets(tiles);
  const lacking = position.opened
    ? 0
    : position.rules.opening_points - openingWorth(position, tableOf(blocks));
  const worth = sets.reduce((sum, set) => sum + worthOf(set), 0);
  const opening = worth < lacking && openingSets(tiles, lacking);
  return opening ? [...opening, ...disjointSets(without(tiles, opening.flat()))] : sets;
}

/** Brings the sets hidden in the rack to its front. The other tiles keep their order. */
export function gatherSets(draft: Draft): Draft {
  const rack = rackOf(draft);
  const front = pick(rack, setsToShow(draft, tilesOf(rack)).flat());
  return front.length
    ? { ...draft, own: [...front, ...draft.own.filter((piece) => !front.includes(piece))] }
    : draft;
}
