import { language } from "../language";
import { faultOf, strayIn } from "./faults";
import type { Refusal } from "./judge";
import { readSet } from "./sets";
import { colourOf, isJoker, numberOf, type Tile, type TileSet } from "./tiles";
import { words } from "./words";

/** "red 7". Given what a joker `stands` for, "joker as red 7 or blue 7". */
export function tileName(tile: Tile, stands: readonly Tile[] = []): string {
  if (!isJoker(tile)) return words().tile[colourOf(tile)](numberOf(tile));
  if (stands.length === 0) return words().joker;
  const either = new Intl.ListFormat(language.value, { type: "disjunction" });
  return words().jokerAs(either.format(stands.map((named) => tileName(named))));
}

export const tileNames = (tiles: readonly Tile[]): string => tiles.map((tile) => tileName(tile)).join(", ");

export function setName(tiles: TileSet): string {
  const reading = readSet(tiles);
  const names = tiles.map((tile, at) => tileName(tile, reading?.stands[at])).join(", ");
  return words().set[reading?.kind ?? "invalid"](names);
}

/** Why a set is not valid; "" if it is. */
export function explainSet(tiles: TileSet): string {
  const fault = faultOf(tiles);
  if (!fault) return "";
  const say = words().fault;
  const stray = fault.reason === "mixed" && strayIn(tiles);
  if (stray) return say[stray.from === "run" ? "notInRun" : "notInGroup"](tileName(stray.tile));
  if ("tile" in fault) return say[fault.reason](tileName(fault.tile));
  return say[fault.reason === "below_1" ? "joker_misplaced" : fault.reason];
}

export function explain(refusal: Refusal): string {
  const sentences = words().refusal;
  if (refusal.code === "invalid_set") {
    const { set } = refusal;
    return set.length === 1 && set.every(isJoker)
      ? words().looseJoker
      : `${explainSet(set)} (${tileNames(set)})`;
  }
  if (refusal.code === "opening_too_low") return sentences.opening_too_low(refusal.worth, refusal.needed);
  return "tile" in refusal ? sentences[refusal.code](tileName(refusal.tile)) : sentences[refusal.code];
}
