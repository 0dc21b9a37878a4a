/** A step of a move, in the page's language. */
import type { SolverStep } from "../connection/protocol";
import { listed } from "../language";
import { isRun, numberTiles, readSet, signature } from "../rules/sets";
import { colourOf, isJoker, numberOf, type Table, type Tile, type TileSet, without } from "../rules/tiles";
import { tileName, tileNames } from "../rules/wording";
import { words } from "./words";

function nameTiles(tiles: readonly Tile[]): string {
  const say = words().step;
  const names = numberTiles(tiles).map((tile) => say.tile(tileName(tile)));
  const jokers = tiles.length - names.length;
  return listed(jokers ? [...names, jokers === 1 ? say.joker : say.jokers(jokers)] : names);
}

function shortName(tiles: TileSet): string {
  const say = words().step;
  const [first, ...others] = numberTiles(tiles);
  if (!first || others.length === 0) return say.setWith(tileName(first ?? "j"));
  const numbers = [first, ...others].map(numberOf);
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  // A hyphen, unlike a dash, keeps the two numbers in order in right-to-left text.
  return low === high ? say.group(low) : say.run(say.colour[colourOf(first)], `${low}-${high}`);
}

/** A set's name, and its tiles as well if a different set has the same name. */
function nameSet(table: Table, index: number): string {
  const set = table[index] ?? [];
  const name = shortName(set);
  const isAmbiguous = table.some((other) => shortName(other) === name && signature(other) !== signature(set));
  return isAmbiguous ? `${name} (${tileNames(set)})` : name;
}

function describeTaking(before: Table, takes: SolverStep["takes"]): string {
  const say = words().step;
  const parts: string[] = [];
  const leftovers: Tile[] = [];
  for (const { source, tiles } of takes) {
    const set = before[source as number] ?? [];
    if (tiles.length === set.length && set.length < 3) leftovers.push(...tiles);
    else parts.push(say.from(nameTiles(tiles), nameSet(before, source as number)));
  }
  return say.take(listed(leftovers.length ? [...parts, say.leftover(nameTiles(leftovers))] : parts));
}

function sentences(before: Table, { takes, target, result }: SolverStep): string[] {
  const say = words().step;
  const fromTable = takes.filter(({ source }) => source !== null);
  const taken = fromTable.flatMap(({ tiles }) => tiles).length;
  const fromRack = nameTiles(takes.find(({ source }) => source === null)?.tiles ?? []);
  if (target === null) {
    const kind = say.kind[isRun(result) ? "run" : "group"];
    if (!taken) return [say.layRack(fromRack, kind)];
    return [describeTaking(before, fromTable), fromRack ? say.layWith(taken, fromRack) : say.lay(kind)];
  }
  const set = nameSet(before, target);
  if (!taken) return [fromRack ? say.addRack(fromRack, set) : say.slide(set)];
  return [
    describeTaking(before, fromTable),
    say.add(taken, set),
    ...(fromRack ? [say.addToo(fromRack)] : []),
  ];
}

/** What the jokers in a run stand for. */
function namedIn(set: TileSet): Tile[] {
  const stands = isRun(set) ? (readSet(set)?.stands.flat() ?? []) : [];
  return stands.filter((_, at) => isJoker(set[at] as Tile));
}

function aboutJoker(before: Table, { takes, target, result, frees_joker }: SolverStep): string[] {
  const say = words().step;
  if (frees_joker) return [say.frees];
  const [was, now] = [namedIn(before[target ?? -1] ?? []), namedIn(result)];
  const [renamed] = without(now, was);
  return renamed && was.length === now.length && takes.length > 0 ? [say.renames(tileName(renamed))] : [];
}

/** `before` is the table as the previous step left it. */
export function describeStep(before: Table, step: SolverStep): string {
  return [...sentences(before, step), ...aboutJoker(before, step)].join(" ");
}
