import { changesSince } from "../../draft/follow";
import { type Blocks, type Piece, pick, piecesOf, tilesOf } from "../../draft/pieces";
import { signature } from "../../rules/sets";
import type { Table } from "../../rules/tiles";
import type { BoardLayout } from "../layout/board";
import type { Session } from "../session";

export type Mark = "laid" | "moved" | "drawn" | "own";

/** One drawing of the board: everything that decides how a piece is drawn. */
export interface Appearance {
  readonly session: Session;
  readonly layout: BoardLayout;
  readonly marks: ReadonlyMap<number, Mark>;
  readonly lit: ReadonlySet<Piece>;
  readonly litSets: ReadonlySet<number | undefined>;
}

const compared = new WeakMap<Blocks, { since: string; marks: [number, Mark][] }>();

/** The table is drawn many times in a drag, and compared with the earlier one only once. */
function othersMarks(blocks: Blocks, earlier: Table): [number, Mark][] {
  const since = earlier.join(";");
  const known = compared.get(blocks);
  if (known?.since === since) return known.marks;
  const { laid, moved } = changesSince(earlier, blocks);
  const marks = [...laid, ...moved].map((id): [number, Mark] => [id, laid.has(id) ? "laid" : "moved"]);
  compared.set(blocks, { since, marks });
  return marks;
}

function marksOf({ props, draft, turn }: Session): Map<number, Mark> {
  const watching = turn.blocks !== draft.blocks;
  const since = props.since ?? (watching ? draft.position.table : null);
  const marks = new Map(since ? othersMarks(watching ? turn.blocks : draft.start, since) : []);
  // Of twins on the rack, the newer piece is the one that was drawn.
  for (const { id } of pick(
    draft.own.toSorted((a, b) => b.id - a.id),
    props.drawn ?? [],
  ))
    marks.set(id, "drawn");
  for (const piece of piecesOf(draft.blocks)) if (draft.own.includes(piece)) marks.set(piece.id, "own");
  return marks;
}

export function appearanceOf(session: Session): Appearance {
  const { layout, hint } = session;
  const { rack = [], table = [], sets = [] } = session.props.lights ?? {};
  const unclaimed = [...layout.table.blocks];
  const litBlocks = sets.flatMap((set) => {
    const at = unclaimed.findIndex(({ pieces }) => signature(tilesOf(pieces)) === signature(set));
    return at < 0 ? [] : unclaimed.splice(at, 1);
  });
  // Single tiles are looked for in the lit sets first, and light those sets' tiles instead of all of them.
  const onTable = table.length ? pick(piecesOf([...litBlocks, ...unclaimed]), table) : piecesOf(litBlocks);
  return {
    session,
    layout,
    marks: marksOf(session),
    lit: new Set([...(hint?.pieces ?? []), ...pick(layout.rack.pieces, rack), ...onTable]),
    litSets: new Set([hint?.onto, ...litBlocks.map(({ key }) => key)]),
  };
}
