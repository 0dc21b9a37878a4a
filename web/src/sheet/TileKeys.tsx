import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Face } from "../board/view/Face";
import { numeralPath, shapePath } from "../board/view/glyphs";
import { COLOURS, colourOf, HIGHEST, isJoker, JOKER, numberOf, type Tile, tileOf } from "../rules/tiles";
import { tileName } from "../rules/wording";
import { words } from "./words";
import "./keys.css";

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

/** A key is wider than it is high, so the colour's shape stands beside the number. */
function KeyFace({ tile }: { tile: Tile }) {
  if (isJoker(tile)) return <Face tile={tile} />;
  return (
    <svg class={`ink-${colourOf(tile)}`} viewBox="1 2 36 26" aria-hidden="true">
      <path class="numeral" d={numeralPath(numberOf(tile))} />
      <path d={shapePath(colourOf(tile), numberOf(tile) < 10 ? 28 : 31, 21)} />
    </svg>
  );
}

interface Props {
  /** Whether the box has no more of this tile. */
  isUsedUp: (tile: Tile) => boolean;
  onTile: (tile: Tile) => void;
  onErase: () => void;
  /** Up to two more keys. */
  children?: ComponentChildren;
}

/** Every tile once. It is one stop for the Tab key, and the arrow keys move by number and by colour. */
export function TileKeys({ isUsedUp, onTile, onErase, children }: Props) {
  const [cursor, setCursor] = useState(0);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Backspace") onErase();
    const step = KEY_STEPS[event.key];
    if (!step || cursor + step < 0) return;
    event.preventDefault();
    const keys = (event.currentTarget as HTMLElement).querySelectorAll("button");
    keys[Math.min(cursor + step, TILES.length - 1)]?.focus();
  };
  const say = words();
  return (
    <div class="tile-keys">
      <div role="toolbar" dir="ltr" aria-label={say.allTiles} onKeyDown={onKeyDown}>
        {TILES.map((tile, at) => (
          <button
            key={tile}
            type="button"
            class={`tile-key${isJoker(tile) ? " joker-key" : ""}${isUsedUp(tile) ? " used-up" : ""}`}
            tabIndex={at === cursor ? 0 : -1}
            aria-label={tileName(tile)}
            onFocus={() => setCursor(at)}
            onClick={() => onTile(tile)}
          >
            <KeyFace tile={tile} />
          </button>
        ))}
        {children}
        <button
          type="button"
          class="button erase-key"
          aria-label={say.erase}
          title={say.erase}
          onClick={onErase}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M8 5h13v14H8l-6-7zM11 9l6 6M17 9l-6 6" />
          </svg>
        </button>
      </div>
    </div>
  );
}
