/** The table and the rack as entered so far. A tap chooses a row, or removes a tile from the chosen one. */
import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TileView } from "../../board/StaticTiles";
import { readSet } from "../../rules/sets";
import type { Tile } from "../../rules/tiles";
import { setName, tileName, tileNames } from "../../rules/wording";
import { Icon } from "../../ui/Icon";
import { Doubt } from "./Doubt";
import {
  asRead,
  doubtsIn,
  type Entry,
  type Mistakes,
  type Place,
  removeTile,
  settle,
  splitSet,
} from "./entry";
import { Split } from "./Split";
import { words } from "./words";

interface Props {
  entry: Entry;
  mistakes: Mistakes;
  /** Absent while the tiles are typed. */
  onChange?: (entry: Entry) => void;
}

function Row({ entry, mistakes, onChange, place, tiles }: Props & { place: Place; tiles: readonly Tile[] }) {
  const isSet = place !== "rack";
  const isChosen = onChange !== undefined && entry.place === place;
  const isInvalid = isSet && mistakes.sets.includes(place);
  const shown = isSet && !isChosen ? asRead(tiles) : tiles;
  const stands = isSet ? readSet(shown)?.stands : undefined;
  const face = (tile: Tile, at: number) => (
    <span key={at} class={mistakes.tiles.includes(tile) ? "entry-tile too-many" : "entry-tile"}>
      <TileView hooks tile={tile} stands={stands?.[at]} />
    </span>
  );
  const attributes = {
    class: isChosen ? "entry-row chosen" : "entry-row",
    dir: "ltr" as const,
    "data-set": isSet && tiles.length > 0 ? "" : undefined,
    "data-invalid": isInvalid ? "" : undefined,
  };
  if (!onChange) return <div {...attributes}>{shown.map(face)}</div>;
  if (tiles.length === 0) {
    return (
      <button
        type="button"
        {...attributes}
        aria-pressed={isChosen}
        onClick={() => onChange({ ...entry, place })}
      >
        <Icon name="plus" />
        {isSet ? words().newSet : words().addToRack}
      </button>
    );
  }
  // The same buttons choose the row and then remove from it, so that the focus is never dropped.
  return (
    <div {...attributes}>
      {shown.map((tile, at) => (
        <button
          key={at}
          type="button"
          tabIndex={isChosen || at === 0 ? 0 : -1}
          aria-label={
            isChosen
              ? words().remove(tileName(tile, stands?.[at]))
              : words().change(isSet ? setName(shown) : tileNames(shown))
          }
          onClick={() => onChange(isChosen ? removeTile(entry, at) : { ...entry, place })}
        >
          {face(tile, at)}
        </button>
      ))}
    </div>
  );
}

export function Layout({ children, ...props }: Props & { children?: ComponentChildren }) {
  const { entry, onChange } = props;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const wanted of [".chosen", ".entry-doubt.current"]) {
      root.current?.querySelector(wanted)?.scrollIntoView({ block: "nearest" });
    }
  }, [entry]);
  const sets = onChange ? [...entry.table, []] : entry.table;
  const doubts = onChange ? doubtsIn(entry) : [];
  const scrolls = onChange ? undefined : 0;
  return (
    <div class="entry-layout" ref={root}>
      <section class="entry-table" data-zone="table" aria-label={words().table} tabIndex={scrolls}>
        <h2>{words().table}</h2>
        {sets.map((tiles, place) => (
          <Fragment key={place}>
            <div class="entry-set">
              <Row {...props} place={place} tiles={tiles} />
              {onChange && (
                <Split
                  tiles={tiles}
                  isChosen={entry.place === place}
                  onSplit={(at) => onChange(splitSet(entry, place, at))}
                />
              )}
            </div>
            {doubts
              .filter(({ from, count }) => from + count - 1 === place)
              .map((doubt) => (
                <Doubt
                  key={doubt.from}
                  ways={doubt.ways}
                  isCurrent={entry.place !== "rack" && entry.place >= doubt.from && entry.place <= place}
                  onChoose={(way) => onChange?.(settle(entry, doubt, way))}
                />
              ))}
          </Fragment>
        ))}
        {children}
      </section>
      <section class="entry-rack" data-zone="rack" aria-label={words().rack} tabIndex={scrolls}>
        <h2>{words().rack}</h2>
        <Row {...props} place="rack" tiles={entry.rack} />
      </section>
    </div>
  );
}
