/** Cuts a row of the table in two. */
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { TileView } from "../../board/StaticTiles";
import type { TileSet } from "../../rules/tiles";
import { tileName } from "../../rules/wording";
import { Dialog } from "../../ui/Dialog";
import { cutsIn } from "./grouping";
import { words } from "./words";

const Scissors = () => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M7 15a3 3 0 100 6 3 3 0 000-6zm10 0a3 3 0 100 6 3 3 0 000-6zM8.5 15.5L17 3M15.5 15.5L7 3" />
  </svg>
);

interface Props {
  tiles: TileSet;
  isChosen: boolean;
  onSplit: (at: number) => void;
}

/** It is offered for the chosen row, and asks of any row that is two sets as well as one. */
export function Split({ tiles, isChosen, onSplit }: Props) {
  const [isOpen, setOpen] = useState(false);
  const cuts = cutsIn(tiles);
  if (cuts.length === 0 && !(isChosen && tiles.length > 1)) return null;
  const say = words();
  const split = (at: number) => {
    setOpen(false);
    onSplit(at);
  };
  return (
    <>
      <button
        type="button"
        class="entry-split"
        aria-label={cuts.length > 0 ? undefined : say.split}
        title={say.split}
        onClick={() => setOpen(true)}
      >
        <Scissors />
        {cuts.length > 0 && say.twoSets}
      </button>
      {isOpen && (
        <Dialog title={say.split} onClose={() => setOpen(false)}>
          <div class="split-tiles" dir="ltr">
            {tiles.map((tile, at) => (
              <Fragment key={at}>
                {at > 0 && (
                  <button
                    type="button"
                    class={`button square single-tap ${cuts.includes(at) ? "primary" : "quiet"}`}
                    aria-label={say.splitBefore(tileName(tile))}
                    onClick={() => split(at)}
                  >
                    <Scissors />
                  </button>
                )}
                <TileView tile={tile} />
              </Fragment>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
