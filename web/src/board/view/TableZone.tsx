import { isLocked } from "../../draft/draft";
import { type Block, type Piece, piecesOf, tilesOf } from "../../draft/pieces";
import { type Reading, readSet } from "../../rules/sets";
import { isJoker } from "../../rules/tiles";
import { setName } from "../../rules/wording";
import { FRESH_LENGTH, placeOn } from "../layout/grid";
import { clamp, type Place } from "../layout/measures";
import { tableReach } from "../layout/scrolling";
import { words } from "../words";
import type { Appearance } from "./appearance";
import { boxStyle, sizeStyle, tilesBox } from "./boxes";
import { drawPiece, tabStopOf } from "./PieceView";
import { Zone } from "./Zone";

const read = new WeakMap<Block, Reading | null>();

export function readingOf(block: Block): Reading | null {
  if (!read.has(block)) read.set(block, readSet(tilesOf(block.pieces)));
  return read.get(block) ?? null;
}

export const standsAt = (block: Block, at: number): string | undefined =>
  isJoker(block.pieces[at]?.tile ?? "") ? readingOf(block)?.stands[at]?.join(" ") : undefined;

function drawSet(appearance: Appearance, block: Block, tabStop: Piece | undefined) {
  const { session, layout, litSets } = appearance;
  const { key, pieces } = block;
  const first = pieces[0] as Piece;
  const box = tilesBox(layout.places.get(first) as Place, pieces.length);
  const movable = session.props.active && !isLocked(session.draft, first);
  const freed = pieces.every((piece) => isJoker(piece.tile) && !session.draft.own.includes(piece));
  const states = [litSets.has(key) && "glowing", session.notice?.about === key && "blamed"];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a set of tiles is not a form's fieldset
    <div
      key={key}
      class={["set", ...states].filter(Boolean).join(" ")}
      style={boxStyle(box, layout.frame.table)}
      role="group"
      aria-label={setName(tilesOf(pieces))}
      data-set=""
      data-invalid={readingOf(block) ? undefined : ""}
    >
      {pieces.map((piece, at) => drawPiece(appearance, piece, box, tabStop, standsAt(block, at)))}
      {movable && pieces.length > 1 && <span class="grip" data-grip={first.id} />}
      {freed && <span class="to-use">{words().toUse}</span>}
    </div>
  );
}

export function TableZone({ appearance }: { appearance: Appearance }) {
  const { table, frame } = appearance.layout;
  const { active } = appearance.session.props;
  const { opened, rules } = appearance.session.draft.position;
  const tabStop = tabStopOf(appearance, piecesOf(table.blocks));
  const fresh = tilesBox(placeOn(table, table.fresh), FRESH_LENGTH);
  // Tiles that cannot shrink to make way for a long notice scroll above it.
  const isBare = !active && table.blocks.length === 0;
  const reach = table.size <= frame.smallest && !isBare ? tableReach(table, frame) : null;
  const aboveNotice = frame.notice.y + frame.notice.height - appearance.session.noticeHeight;
  const clear = clamp(aboveNotice, 0, frame.buttons === "flanked" ? frame.table.height : frame.rack.y);
  const box = reach ? { ...frame.table, height: clear } : frame.table;
  return (
    <Zone
      name="table"
      label={words().table}
      box={box}
      reach={reach}
      style={{ ...sizeStyle(table.size), "--pitch": `${table.pitch}px` }}
    >
      {table.blocks.map((block) => drawSet(appearance, block, tabStop))}
      {active && (
        <button
          key="fresh"
          type="button"
          class="fresh"
          style={boxStyle(fresh, frame.table)}
          aria-label={words().newSet}
          data-new-set=""
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 5v14M5 12h14" />
          </svg>
        </button>
      )}
      {active && table.blocks.length === 0 && (
        <div key="welcome" class="welcome" dir="auto" style={{ height: `${clear}px` }}>
          <div style={{ height: `${fresh.y}px`, marginBottom: `${fresh.height}px` }}>
            {!opened && rules.opening_points > 0 && <b>{words().goal(rules.opening_points)}</b>}
          </div>
          <div>
            <span>{words().welcome}</span>
          </div>
        </div>
      )}
    </Zone>
  );
}
