import { SetView } from "../../board/StaticTiles";
import { positionLink } from "../../coach/puzzleLinks";
import { setsIn, tilesIn } from "../../rules/notation";
import { STANDARD } from "../../rules/position";
import { readSet } from "../../rules/sets";
import { type Table, type Tile, without } from "../../rules/tiles";
import { explainSet } from "../../rules/wording";
import { MOVES, type MoveName } from "./examples";
import { words } from "./words";

function Sets({ table, lit = [] }: { table: Table; lit?: readonly Tile[] }) {
  return (
    <div class="rules-sets">
      {table.map((tiles, at) => (
        <SetView key={at} tiles={tiles} lit={without(lit, table.slice(0, at).flat())} />
      ))}
    </div>
  );
}

/** Sets on a piece of felt. The caption says what is wrong with one, or with `counted` what they are worth. */
export function SetsPicture({ sets, counted }: { sets: string; counted?: boolean }) {
  const table = setsIn(sets);
  const faulty = table.find((tiles) => !readSet(tiles));
  const worth = table.reduce((sum, tiles) => sum + (readSet(tiles)?.worth ?? 0), 0);
  const caption = faulty ? `✗ ${explainSet(faulty)}` : counted && words().points(worth);
  return (
    <figure class="rules-felt">
      <Sets table={table} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

export function MovePicture({ name }: { name: MoveName }) {
  const say = words();
  const table = setsIn(MOVES[name].table);
  const rack = tilesIn(MOVES[name].rack);
  return (
    <div class="rules-move">
      <div class="row">
        <h3>{say.moves[name]}</h3>
        <a
          href={positionLink({ table, rack, opened: true, rules: STANDARD })}
          aria-label={`${say.tryIt}: ${say.moves[name]}`}
        >
          {say.tryIt}
        </a>
      </div>
      <dl class="rules-felt">
        <div>
          <dt>{say.table}</dt>
          <dd>
            <Sets table={table} />
          </dd>
        </div>
        <div>
          <dt>{say.rack}</dt>
          <dd>
            <SetView tiles={rack} lit={rack} plain />
          </dd>
        </div>
        <div class="rules-after">
          <dt>{say.after}</dt>
          <dd>
            <Sets table={setsIn(MOVES[name].after)} lit={rack} />
          </dd>
        </div>
      </dl>
    </div>
  );
}
