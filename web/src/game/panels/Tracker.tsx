import { TileView } from "../../board/StaticTiles";
import { JOKER, type Tile, without } from "../../rules/tiles";
import { tileName } from "../../rules/wording";
import { fullSet, TILE_ROWS } from "../box";
import type { GameState } from "../state/useGameState";
import { words } from "../words";

/** For each tile, how many copies are neither on the table nor on the player's rack. */
export function Tracker({ state: { view, snapshot, seat } }: { state: GameState }) {
  const unseen = without(fullSet(view.rules), [
    ...snapshot.table.flat(),
    ...(seat === null ? [] : snapshot.rack),
  ]);
  const cell = (tile: Tile) => {
    const count = unseen.filter((other) => other === tile).length;
    return (
      <span
        key={tile}
        role="img"
        aria-label={`${tileName(tile)}: ${count}`}
        class={count ? undefined : "gone"}
      >
        <TileView tile={tile} />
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
