/** Asks which sets were meant, where tapped tiles can be grouped in more than one way. */
import { useId } from "preact/hooks";
import { TileView } from "../../board/StaticTiles";
import type { Table } from "../../rules/tiles";
import { setName } from "../../rules/wording";
import { asRead } from "./entry";
import { words } from "./words";

interface Props {
  ways: readonly Table[];
  /** Whether it is about the chosen row. */
  isCurrent: boolean;
  onChoose: (way: Table) => void;
}

export function Doubt({ ways, isCurrent, onChoose }: Props) {
  const id = useId();
  return (
    <fieldset class={isCurrent ? "entry-doubt current" : "entry-doubt"} aria-labelledby={id}>
      <strong id={id}>{words().whichSets}</strong>
      {ways.map((way) => (
        <button
          key={way.join(" ")}
          type="button"
          class="single-tap"
          dir="ltr"
          aria-label={way.map((set) => setName(asRead(set))).join("; ")}
          onClick={() => onChoose(way)}
        >
          {way.map((set, index) => (
            <span key={index}>
              {asRead(set).map((tile, at) => (
                <TileView key={at} tile={tile} />
              ))}
            </span>
          ))}
        </button>
      ))}
    </fieldset>
  );
}
