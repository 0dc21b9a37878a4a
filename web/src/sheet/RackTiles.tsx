/** A rack that is entered by tapping its tiles. */
import { TileView } from "../board/StaticTiles";
import type { TableRules } from "../connection/protocol";
import { copiesOf } from "../game/setup";
import { rackSum } from "../rules/scoring";
import { isJoker, type Tile } from "../rules/tiles";
import { tileName } from "../rules/wording";
import { Dialog } from "../ui/Dialog";
import { MOST_TILES, type RackDraft, readSum } from "./draft";
import { TileKeys } from "./TileKeys";
import { words } from "./words";

interface Props {
  rack: RackDraft;
  onChange: (change: Partial<RackDraft>) => void;
}

export function withTile({ tiles, typed }: RackDraft, tile: Tile): Partial<RackDraft> {
  return { tiles: [...tiles, tile].slice(0, MOST_TILES), typed: isJoker(tile) ? typed : "" };
}

/** A tap on a tile takes it off again. */
export function TappedTiles({ rack: { tiles }, onChange }: Props) {
  return (
    <div class="tapped-tiles" dir="ltr">
      {tiles.map((tile, at) => (
        <button
          key={at}
          type="button"
          class="single-tap"
          aria-label={words().remove(tileName(tile))}
          onClick={() => onChange({ tiles: tiles.toSpliced(at, 1) })}
        >
          <TileView tile={tile} />
        </button>
      ))}
    </div>
  );
}

interface DialogProps extends Props {
  title: string;
  rules: TableRules;
  /** The tiles of all racks. */
  taken: readonly Tile[];
  onClose: () => void;
}

export function RackDialog({ title, rack, rules, taken, onChange, onClose }: DialogProps) {
  const say = words();
  return (
    <Dialog title={title} class="rack-dialog" onClose={onClose}>
      <TappedTiles rack={rack} onChange={onChange} />
      <TileKeys
        isUsedUp={(tile) => taken.filter((other) => other === tile).length >= copiesOf(tile, rules)}
        onTile={(tile) => onChange(withTile(rack, tile))}
        onErase={() => onChange({ tiles: rack.tiles.slice(0, -1) })}
      />
      <div class="rack-dialog-sum">
        <strong role="status">
          {say.sumIs(rackSum({ sum: readSum(rack.typed) ?? 0, tiles: [...rack.tiles] }, rules))}
        </strong>
        <button type="button" class="button primary" onClick={onClose}>
          {say.ok}
        </button>
      </div>
    </Dialog>
  );
}
