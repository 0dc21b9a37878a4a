import { TileView } from "../../board/Still";
import { JOKER, type Tile, without } from "../../rules/tiles";
import { tileName } from "../../rules/wording";
import { fullSet, TILE_ROWS } from "../box";
import type { Sitting } from "../sitting/useSitting";
import { words } from "../words";

/** For each tile, how many copies are neither on the table nor on the player's rack. */
export function Tracker({ sitting: { view, scene, seat } }: { sitting: Sitting }) {
  const unseen = without(fullSet(view.rules), [...scene.table.flat(), ...(seat === null ? [] : scene.rack)]);
  const cell = (tile: Tile) => {
    const count = unseen.filter((other) => other === tile).length;
    return (
      <span
        key={tile}
        role="img"
        aria-label={`${tileName(tile)}: ${count}`}
        class={count ? undefined : "gone"}
      >
        <TileView tile={tile} size={22} />
        <span class="pips">{"•".repeat(count)}</span>
      </span>
    );
  };
  return (
    <>
      <p class="soft">{words().trackerLine(unseen.length)}</p>
      <div class="tracker" dir="ltr">
        {[...TILE_ROWS.flat(), JOKER].map(cell)}
      </div>
    </>
  );
}
