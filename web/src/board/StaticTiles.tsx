/** Tiles to look at, for pages that explain or report. */
import { readSet } from "../rules/sets";
import { type Table, type Tile, type TileSet, without } from "../rules/tiles";
import { setName, tileName, tileNames } from "../rules/wording";
import { Face } from "./view/Face";

interface Common {
  /** A tile's width in pixels, at the usual text size. By default it is the inherited `--size`, or 32. */
  size?: number;
  /** Adds data-tile and data-set, for tiles that are the subject of the page. */
  hooks?: boolean;
}

interface TileProps extends Common {
  tile: Tile;
  dim?: boolean;
  lit?: boolean;
  stands?: readonly Tile[];
}

const sized = (size?: number) => (size ? { "--size": `${size / 16}rem` } : undefined);

export function TileView({ tile, size, dim, lit, stands, hooks }: TileProps) {
  return (
    <span
      class={`still-tile${dim ? " dim" : ""}${lit ? " lit" : ""}`}
      style={sized(size)}
      role="img"
      aria-label={tileName(tile, stands)}
      data-tile={hooks ? tile : undefined}
    >
      <Face tile={tile} stands={stands?.join(" ")} />
    </span>
  );
}

interface SetProps extends Common {
  tiles: TileSet;
  lit?: readonly Tile[];
  /** Just a row of tiles, such as a rack: it is not judged. */
  plain?: boolean;
}

export function SetView({ tiles, size, lit = [], plain, hooks }: SetProps) {
  const reading = plain ? null : readSet(tiles);
  const invalid = !plain && !reading;
  return (
    <span
      class={`still-set${invalid ? " invalid" : ""}`}
      style={sized(size)}
      dir="ltr"
      role="img"
      aria-label={plain ? tileNames(tiles) : setName(tiles)}
      data-set={hooks && !plain ? "" : undefined}
      data-invalid={hooks && invalid ? "" : undefined}
    >
      {tiles.map((tile, at) => (
        <TileView
          key={at}
          tile={tile}
          hooks={hooks}
          stands={reading?.stands[at]}
          lit={without(lit, tiles.slice(0, at)).includes(tile)}
        />
      ))}
    </span>
  );
}

export function TableView({ table, size, hooks }: Common & { table: Table }) {
  return (
    <div class="still-table" style={sized(size)}>
      {table.map((tiles, at) => (
        <SetView key={at} tiles={tiles} hooks={hooks} />
      ))}
    </div>
  );
}
