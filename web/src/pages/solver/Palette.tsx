import type { TableRules } from "../../connection/protocol";
import { copiesOf } from "../../game/setup";
import { TileKeys } from "../../sheet/TileKeys";
import { Icon } from "../../ui/Icon";
import { addTile, countOf, type Entry, eraseLast } from "./entry";
import { words } from "./words";

interface Props {
  entry: Entry;
  rules: TableRules;
  onChange: (entry: Entry) => void;
}

/** The tile keys, with one to begin a new set and one to turn to the rack. */
export function Palette({ entry, rules, onChange }: Props) {
  const say = words();
  return (
    <TileKeys
      isUsedUp={(tile) => countOf(tile, entry) >= copiesOf(tile, rules)}
      onTile={(tile) => onChange(addTile(entry, tile))}
      onErase={() => onChange(eraseLast(entry))}
    >
      <button
        type="button"
        class="button palette-set"
        aria-label={say.newSet}
        onClick={() => onChange({ ...entry, place: entry.table.length })}
      >
        <Icon name="plus" />
        <span>{say.newSet}</span>
      </button>
      <button
        type="button"
        class="button palette-rack"
        aria-label={say.rack}
        aria-pressed={entry.place === "rack"}
        onClick={() => onChange({ ...entry, place: "rack" })}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M2 15h20v4H2zM4 15V6h5v9M9 6h6v9M15 6h5v9" />
        </svg>
        <span>{say.rack}</span>
      </button>
    </TileKeys>
  );
}
