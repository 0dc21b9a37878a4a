import { type Piece, tilesOf } from "../../draft/pieces";
import { arrange, worthOf } from "../../rules/sets";
import { type Place, TILE_HEIGHT } from "../layout/measures";
import { shelfTop } from "../layout/rack";
import { rackReach } from "../layout/scrolling";
import { words } from "../words";
import type { Appearance } from "./appearance";
import { boxStyle, sizeStyle } from "./boxes";
import { drawPiece, tabStopOf } from "./PieceView";
import { Zone } from "./Zone";

/** The handle under a ready set, on each shelf that it lies on. Until the opening it shows the set's worth. */
function drawGrips({ layout, session }: Appearance, set: readonly Piece[]) {
  const places = set.map((piece) => layout.rack.places[layout.rack.pieces.indexOf(piece)] as Place);
  const id = set[0]?.id;
  return [...new Set(places.map(({ y }) => y))].map((y, part) => {
    const row = places.filter((place) => place.y === y);
    const { x, size } = row[0] as Place;
    const box = { x, y: y + size * TILE_HEIGHT, width: row.length * size, height: size * 0.36 };
    return (
      <span
        key={`${id}.${part}`}
        class="grip"
        style={boxStyle(box, layout.frame.rack)}
        data-grip={id}
        aria-hidden="true"
      >
        {part === 0 && !session.draft.position.opened && <b>{worthOf(arrange(tilesOf(set)) ?? [])}</b>}
      </span>
    );
  });
}

export function RackZone({ appearance }: { appearance: Appearance }) {
  const { rack, frame } = appearance.layout;
  const { size, rows } = frame.shelves;
  const tabStop = tabStopOf(appearance, rack.pieces);
  const reach = rackReach(frame);
  const ledge = (row: number) => ({
    minWidth: `${reach.x}px`,
    top: `${shelfTop(frame, row) + size * TILE_HEIGHT - frame.rack.y - 1}px`,
  });
  return (
    <Zone
      name="rack"
      label={words().rack(rack.pieces.length)}
      box={frame.rack}
      reach={reach}
      style={sizeStyle(size)}
    >
      {Array.from({ length: rows }, (_, row) => (
        <span key={`ledge${row}`} class="ledge" style={ledge(row)} />
      ))}
      {rack.pieces.map((piece) => drawPiece(appearance, piece, frame.rack, tabStop))}
      {appearance.layout.rack.ready.flatMap((set) => drawGrips(appearance, set))}
    </Zone>
  );
}
