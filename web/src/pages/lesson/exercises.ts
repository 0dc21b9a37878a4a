import { setsIn, tilesIn } from "../../rules/notation";
import { type Position, STANDARD } from "../../rules/position";
import { type Table, type Tile, without } from "../../rules/tiles";

export interface Exercise {
  readonly name: "run" | "group" | "opening" | "split" | "joker";
  readonly position: Position;
  readonly answer: Table;
}

function exercise(name: Exercise["name"], table: string, rack: string, answer: string): Exercise {
  const position = { table: setsIn(table), rack: tilesIn(rack), opened: name !== "opening", rules: STANDARD };
  return { name, position, answer: setsIn(answer) };
}

export const EXERCISES = [
  exercise("run", "", "k11 r4 r5 r6 b9", "r4 r5 r6"),
  exercise("group", "r4 r5 r6", "k8 r1 b8 o8 o12", "r4 r5 r6, k8 b8 o8"),
  exercise("opening", "", "k2 b2 o2 r7 r8 r9 b12", "r7 r8 r9, k2 b2 o2"),
  exercise("split", "b4 b5 b6 b7 b8", "b6 o13", "b4 b5 b6, b6 b7 b8"),
  exercise("joker", "r4 j r6", "r5 k9 o9", "r4 r5 r6, k9 o9 j"),
];

/** The tiles that the exercise is about, and that `table` still lacks. */
export function stillToLay({ answer }: Exercise, table: Table): Tile[] {
  return without(answer.flat(), table.flat());
}
