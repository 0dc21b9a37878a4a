import { useLayoutEffect, useReducer } from "preact/hooks";
import { type Block, blockOf, type Piece, tilesOf } from "../../draft/pieces";
import { belongTogether, SHORTEST } from "../../rules/sets";
import type { Place } from "../layout/measures";
import { boxStyle, sizeStyle, tilesBox } from "./boxes";
import { Face } from "./Face";
import type { Looks } from "./looks";
import { readingOf, standsAt } from "./TableZone";

function verdict(block: Block): "valid" | "unfinished" | "invalid" {
  if (readingOf(block)) return "valid";
  return block.pieces.length < SHORTEST && belongTogether(tilesOf(block.pieces)) ? "unfinished" : "invalid";
}

/** The frames of the sets that a drop would make, and a likeness of each tile in hand where it would land. */
export function Preview({ looks: { session, scene } }: { looks: Looks }) {
  // A drag draws only this component again, and has the faces on the board slide aside.
  const [, redraw] = useReducer<number, void>((drawn) => drawn + 1, 0);
  session.redrawPreview = redraw;
  const shown = session.preview ?? scene;
  useLayoutEffect(() => {
    session.stage.markPreviewed(shown);
    if (!session.turn.arrivedFrom) void session.stage.motion.show(scene.places, session.displaced());
  });
  const made = shown.table.blocks.filter((block) => !scene.table.blocks.includes(block));
  const landing = shown === scene ? [] : session.hand;
  return (
    <div class="preview" style={sizeStyle(shown.table.size)} aria-hidden="true">
      {made.map((block, at) => (
        <span
          key={at}
          class={`outcome ${verdict(block)}`}
          style={boxStyle(tilesBox(shown.places.get(block.pieces[0] as Piece) as Place, block.pieces.length))}
        />
      ))}
      {landing.map((piece) => {
        const place = shown.places.get(piece);
        const block = blockOf(shown.table.blocks, piece);
        return (
          place && (
            <span
              key={`p${piece.id}`}
              class="likeness"
              style={{ ...boxStyle(tilesBox(place, 1)), ...sizeStyle(place.size) }}
            >
              <Face tile={piece.tile} stands={block && standsAt(block, block.pieces.indexOf(piece))} />
            </span>
          )
        );
      })}
    </div>
  );
}
