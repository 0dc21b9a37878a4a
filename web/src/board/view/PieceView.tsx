import type { Piece } from "../../draft/pieces";
import { tileName } from "../../rules/wording";
import type { Place, Point } from "../layout/measures";
import { words } from "../words";
import type { Appearance, Mark } from "./appearance";
import { Face } from "./Face";

interface Props {
  piece: Piece;
  x: number;
  y: number;
  stands: string | undefined;
  mark: Mark | undefined;
  lit: boolean;
  state: "" | "held" | "carried";
  tabStop: boolean;
}

/** It reads the language signal and takes plain values, so Preact draws it again only when one changes. */
function PieceView({ piece, x, y, stands, mark, lit, state, tabStop }: Props) {
  const notes = [mark && words().mark[mark], lit && words().lit].filter(Boolean);
  return (
    <button
      type="button"
      class={`piece ${state} ${mark ?? ""} ${lit ? "lit" : ""}`}
      style={{ left: `${x}px`, top: `${y}px` }}
      tabIndex={tabStop ? 0 : -1}
      aria-label={[tileName(piece.tile, stands?.split(" ")), ...notes].join(", ")}
      aria-pressed={state !== ""}
      data-piece={piece.id}
      data-tile={piece.tile}
      data-hint={lit ? "" : undefined}
      data-mark={mark}
    >
      <Face tile={piece.tile} stands={stands} />
    </button>
  );
}

/** A piece inside the element whose corner is at `corner`. */
export function drawPiece(
  appearance: Appearance,
  piece: Piece,
  corner: Point,
  tabStop: Piece | undefined,
  stands?: string,
) {
  const { session, layout, marks, lit } = appearance;
  const home = layout.places.get(piece) as Place;
  const held = session.dragging ? "carried" : "held";
  return (
    <PieceView
      key={piece.id}
      piece={piece}
      x={home.x - corner.x}
      y={home.y - corner.y}
      stands={stands}
      mark={marks.get(piece.id)}
      lit={lit.has(piece)}
      state={session.hand.includes(piece) ? held : ""}
      tabStop={piece === tabStop}
    />
  );
}

/** Each zone is one stop for the Tab key: the tile that last had the focus, or its first. */
export const tabStopOf = ({ session }: Appearance, pieces: readonly Piece[]): Piece | undefined =>
  pieces.find((piece) => piece === session.cursor) ?? pieces[0];
