import { colourOf, isJoker, numberOf, type Tile } from "../../rules/tiles";
import { numeralPath, shapePath } from "./glyphs";
import "./tile.css";

function Numeral({ tile }: { tile: Tile }) {
  const ink = `ink-${colourOf(tile)}`;
  return (
    <>
      <path class={`numeral ${ink}`} d={numeralPath(numberOf(tile))} />
      <path class={ink} d={shapePath(colourOf(tile), 15, 31.5)} />
    </>
  );
}

/** A jester in a cap of the game's colours. */
function Jester({ small }: { small: boolean }) {
  return (
    <g transform={small ? "translate(3.9 -.8) scale(.74)" : undefined}>
      <circle class="jester-face" cx="15" cy="24.5" r="7.6" />
      <path class="ink-r" d="M7.3 21C7.5 17 6.5 14.5 3.5 14c3-4.5 9-3 11.5 5z" />
      <path class="ink-b" d="M22.7 21c-.2-4 .8-6.5 3.8-7-3-4.5-9-3-11.5 5z" />
      <path class="ink-o" d="M10.5 19.5C11 14 12.5 10 15 7c2.5 3 4 7 4.5 12.5z" />
      <path class="jester-line" d="M7.6 21q7.4-3.6 14.8 0M11.5 26.8q3.5 3.6 7 0M12.2 23.4v.5M17.8 23.4v.5" />
      <path class="jester-bells" d="M3.6 15.6h0M15 6h0M26.4 15.6h0" />
    </g>
  );
}

interface Props {
  tile: Tile;
  /** What a joker may be, with spaces between. */
  stands?: string;
}

/** The look of a tile, as wide as `--size`. Whatever holds it gives it its name. */
export function Face({ tile, stands }: Props) {
  const named = stands && isJoker(tile) ? stands.split(" ") : [];
  const [first] = named;
  return (
    <span class="face" aria-hidden="true">
      <svg viewBox="0 0 30 40" aria-hidden="true">
        {isJoker(tile) ? <Jester small={Boolean(first)} /> : <Numeral tile={tile} />}
      </svg>
      {first && (
        <span class={`stands ink-${named.length > 1 ? "k" : colourOf(first)}`}>
          {numberOf(first)}
          <svg viewBox={`-4 -4 8 ${8 * named.length}`} aria-hidden="true">
            {named.map((each, at) => (
              <path key={each} class={`ink-${colourOf(each)}`} d={shapePath(colourOf(each), 0, 8 * at)} />
            ))}
          </svg>
        </span>
      )}
    </span>
  );
}
