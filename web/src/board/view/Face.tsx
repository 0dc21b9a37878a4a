import type { CSSProperties } from "preact";
import { type Colour, colourOf, isJoker, numberOf, type Tile } from "../../rules/tiles";
import "./tile.css";

/** Our own numerals, as strokes in a box of 10 by 16, so that tiles look the same on every device. */
const DIGITS = [
  "M5 0C1.6 0 0 3.4 0 8s1.6 8 5 8 5-3.4 5-8-1.6-8-5-8z",
  "M1.5 3L6 0v16",
  "M.5 3C1.3 1.1 2.9 0 5 0c2.7 0 4.5 1.7 4.5 4.2C9.5 8 4 11.5.5 16H10",
  "M.7 1.9C1.7.7 3.2 0 5 0c2.6 0 4.3 1.5 4.3 3.8S7.4 7.6 4.3 7.6c3.4 0 5.5 1.5 5.5 4.2S7.8 16 4.9 16C3 16 1.3 15.2.2 13.9",
  "M7.7 16V0L-.5 11.7h11.2",
  "M9 0H1.8L1 7.2c1-.7 2.4-1.2 3.9-1.2 3 0 5 2 5 5s-2.1 5-5.1 5C3 16 1.4 15.3.3 14.1",
  "M8.6.9C7.7.3 6.6 0 5.5 0 2 0 0 3.5 0 9c0 4.5 2 7 5.1 7 2.9 0 4.9-2.1 4.9-4.9S8 6.3 5.2 6.3C2.8 6.3.7 7.8.1 10.2",
  "M0 0h10L3.5 16",
  "M5 7.4a4.3 3.7 0 100-7.4 4.3 3.7 0 000 7.4 5 4.3 0 100 8.6 5 4.3 0 000-8.6z",
  "M1.4 15.1c.9.6 2 .9 3.1.9C8 16 10 12.5 10 7c0-4.5-2-7-5.1-7C2 0 0 2.1 0 4.9s2 4.8 4.8 4.8c2.4 0 4.5-1.5 5.1-3.9",
];

/** Each colour has a shape, centred on the origin, for those who cannot tell the colours apart. */
const SHAPES: Record<Colour, string> = {
  k: "M0-3.2a3.2 3.2 0 100 6.4 3.2 3.2 0 000-6.4z",
  r: "M0 3.4C-6-.8-2.6-5 0-1.9 2.6-5 6-.8 0 3.4z",
  b: "M-2.9-2.9h5.8v5.8h-5.8z",
  o: "M0-3.5L3.8 3h-7.6z",
};

function Numeral({ tile }: { tile: Tile }) {
  const number = numberOf(tile);
  return (
    <g class={`ink-${colourOf(tile)}`}>
      {number > 9 && <path class="numeral" d={`M${number === 11 ? 7.6 : 5.6} 9.2l3-2.2v16`} />}
      <path
        class="numeral"
        d={DIGITS[number % 10]}
        transform={number > 9 ? "translate(14.8 7) scale(.9 1)" : "translate(9.6 7) scale(1.08 1)"}
      />
      <path d={SHAPES[colourOf(tile)]} transform="translate(15 31.5)" />
    </g>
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
  style?: CSSProperties;
}

/** The look of a tile, as wide as `--size`. Whatever holds it gives it its name. */
export function Face({ tile, stands, style }: Props) {
  const named = stands && isJoker(tile) ? stands.split(" ") : [];
  const [first] = named;
  return (
    <span class="face" style={style} aria-hidden="true">
      <svg viewBox="0 0 30 40" aria-hidden="true">
        {isJoker(tile) ? <Jester small={Boolean(first)} /> : <Numeral tile={tile} />}
      </svg>
      {first && (
        <span class={`stands ink-${named.length > 1 ? "k" : colourOf(first)}`}>
          {numberOf(first)}
          <svg viewBox={`-4 -4 8 ${8 * named.length}`} aria-hidden="true">
            {named.map((each, at) => (
              <path
                key={each}
                class={`ink-${colourOf(each)}`}
                d={SHAPES[colourOf(each)]}
                transform={`translate(0 ${8 * at})`}
              />
            ))}
          </svg>
        </span>
      )}
    </span>
  );
}
