import type { ComponentProps } from "preact";
import { signed } from "../../game/names";
import { words as gameWords } from "../../game/words";
import { isolated, listed } from "../../language";
import { standingsOf } from "../../rules/scoring";
import { GamesTable } from "../../sheet/GamesTable";
import { words } from "./words";

interface Props extends ComponentProps<typeof GamesTable> {
  isMatchOver?: boolean;
}

/** Who is ahead, and under that every game. */
export function Standings({ isMatchOver, ...table }: Props) {
  const { names, games, byWins } = table;
  const standings = standingsOf(games, names.length, byWins);
  const first = listed(names.filter((_, seat) => standings[seat]?.rank === 1).map(isolated));
  const total = `\u2066${signed(standings.find(({ rank }) => rank === 1)?.total ?? 0)}\u2069`;
  const say = words();
  return (
    <>
      <p class="first-place" role="status">
        {games.length === 0
          ? say.noGames
          : isMatchOver
            ? gameWords().matchOver(first)
            : say.ahead(first, total)}
      </p>
      <GamesTable {...table} />
    </>
  );
}
