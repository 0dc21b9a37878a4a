import { useState } from "preact/hooks";
import { TileView } from "../../board/StaticTiles";
import type { TableRules } from "../../connection/protocol";
import { copiesOf } from "../../game/setup";
import { COLOURS, HIGHEST, JOKER, type Tile, tileOf } from "../../rules/tiles";
import { tileName } from "../../rules/wording";
import { addTile, countOf, type Entry, eraseLast } from "./entry";
import { words } from "./words";

const TILES = [
  ...COLOURS.flatMap((colour) => Array.from({ length: HIGHEST }, (_, at) => tileOf(colour, at + 1))),
  JOKER,
];

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -HIGHEST,
  ArrowDown: HIGHEST,
};

interface Props {
  entry: Entry;
  rules: TableRules;
  onChange: (entry: Entry) => void;
}

/** Every tile once. It is one stop for the Tab key, and the arrow keys move within it. */
export function Palette({ entry, rules, onChange }: Props) {
  const [cursor, setCursor] = useState(0);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Backspace") onChange(eraseLast(entry));
    const step = KEY_STEPS[event.key];
    if (!step || cursor + step < 0) return;
    event.preventDefault();
    const keys = (event.currentTarget as HTMLElement).querySelectorAll("button");
    keys[Math.min(cursor + step, TILES.length - 1)]?.focus();
  };
  const key = (tile: Tile, at: number) => (
    <button
      key={tile}
      type="button"
      class="palette-tile"
      tabIndex={at === cursor ? 0 : -1}
      aria-label={tileName(tile)}
      onFocus={() => setCursor(at)}
      onClick={() => onChange(addTile(entry, tile))}
    >
      <TileView tile={tile} dim={countOf(tile, entry) >= copiesOf(tile, rules)} />
    </button>
  );
  const isAtRack = entry.place === "rack";
  return (
    <div class="palette" role="toolbar" dir="ltr" aria-label={words().palette} onKeyDown={onKeyDown}>
      {TILES.map(key)}
      <button
        type="button"
        class="button palette-set"
        onClick={() => onChange({ ...entry, place: entry.table.length })}
      >
        {words().newSet}
      </button>
      <button
        type="button"
        class="button palette-rack"
        aria-pressed={isAtRack}
        onClick={() => onChange({ ...entry, place: "rack" })}
      >
        {words().rack}
      </button>
      <button
        type="button"
        class="button palette-erase"
        aria-label={words().erase}
        title={words().erase}
        onClick={() => onChange(eraseLast(entry))}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 5h13v14H8l-6-7zM11 9l6 6M17 9l-6 6" />
        </svg>
      </button>
    </div>
  );
}
