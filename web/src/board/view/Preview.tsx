import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { type Block, blockOf, type Piece, tilesOf } from "../../draft/pieces";
import { belongTogether, SHORTEST } from "../../rules/sets";
import { Displacement } from "../displacement";
import type { BoardLayout } from "../layout/board";
import type { Place } from "../layout/measures";
import type { Session } from "../session";
import type { Appearance } from "./appearance";
import { boxStyle, sizeStyle, tilesBox } from "./boxes";
import { Face } from "./Face";
import { readingOf, standsAt } from "./TableZone";

function verdict(block: Block): "valid" | "unfinished" | "invalid" {
  if (readingOf(block)) return "valid";
  return block.pieces.length < SHORTEST && belongTogether(tilesOf(block.pieces)) ? "unfinished" : "invalid";
}

/**
 * Draws the preview again without the board, and has the faces slide aside. In a drag, working it out, drawing
 * it and sliding take a frame each: together they would hold up the carried tile on a slow phone.
 */
function useSlides(session: Session, layout: BoardLayout): void {
  const [, redraw] = useReducer<number, void>((drawn) => drawn + 1, 0);
  const [displacement] = useState(() => new Displacement(session.placement));
  const drawnLayout = useRef(layout);
  // A pointer's move comes just before its own frame's callbacks, hence two.
  session.redrawPreview = () =>
    session.dragging ? requestAnimationFrame(() => requestAnimationFrame(() => redraw())) : redraw();
  useLayoutEffect(() => {
    const slide = () => {
      const displaced = displacement.show(session.preview ?? session.layout, session.hand, session.dragging);
      if (!session.turn.arrivedFrom) void session.placement.motion.show(session.layout.places, displaced);
    };
    if (session.dragging && drawnLayout.current === layout) requestAnimationFrame(slide);
    else slide();
    drawnLayout.current = layout;
  });
}

/** The frames of the sets that a drop would make, and a copy of each tile in hand where it would land. */
export function Preview({ appearance: { session, layout } }: { appearance: Appearance }) {
  useSlides(session, layout);
  const shown = session.preview ?? layout;
  const made = shown.table.blocks.filter((block) => !layout.table.blocks.includes(block));
  const landing = shown === layout ? [] : session.hand;
  const scrolled = session.placement.scrolled();
  return (
    <div class="preview" style={sizeStyle(shown.table.size)} aria-hidden="true">
      {made.map((block, at) => (
        <span
          key={at}
          class={`outcome ${verdict(block)}`}
          style={boxStyle(
            tilesBox(shown.places.get(block.pieces[0] as Piece) as Place, block.pieces.length),
            scrolled.table,
          )}
        />
      ))}
      {landing.map((piece) => {
        const place = shown.places.get(piece);
        const block = blockOf(shown.table.blocks, piece);
        return (
          place && (
            <span
              key={`p${piece.id}`}
              class="preview-tile"
              style={{
                ...boxStyle(tilesBox(place, 1), scrolled[block ? "table" : "rack"]),
                ...sizeStyle(place.size),
              }}
            >
              <Face tile={piece.tile} stands={block && standsAt(block, block.pieces.indexOf(piece))} />
            </span>
          )
        );
      })}
    </div>
  );
}
