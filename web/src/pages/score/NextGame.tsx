/** The game on the table: its timer, and then its result. */
import { useRef } from "preact/hooks";
import { randomId } from "../../connection/randomId";
import { ClockField } from "../../game/settings/ClockField";
import { words as gameWords } from "../../game/words";
import { matchLength } from "../../rules/scoring";
import { type GameDraft, isByTiles, needsRack } from "../../sheet/draft";
import { GameForm } from "../../sheet/GameForm";
import { TurnTimer } from "../../sheet/TurnTimer";
import { words as uiWords } from "../../ui/words";
import { atTable, type Evening, idsOf, MOST_GAMES, namesOf, rulesAtTable, withDraftScored } from "./evening";
import { changeEvening } from "./evenings";
import { SolverLink } from "./SolverLink";
import { words } from "./words";

/** What the box gives. */
const DEFAULT_SECONDS = 60;
const USUAL_SECONDS = [30, 40, 60, 90, 120, 180, 300];

const seatingOf = (evening: Evening) => idsOf(atTable(evening)).join();

export function NextGame({ evening }: { evening: Evening }) {
  const { id, games, draft } = evening;
  const names = namesOf(atTable(evening));
  const rules = rulesAtTable(evening);
  const seconds = evening.seconds ?? rules.clock_seconds ?? DEFAULT_SECONDS;
  const length = matchLength(rules, names.length) ?? 0;
  // A tab that has not yet heard of another's change must not write into a later game.
  const changeThisGame = (change: (now: Evening) => Evening) =>
    changeEvening(id, (now) =>
      now.games.length === games.length && seatingOf(now) === seatingOf(evening) ? change(now) : now,
    );
  const setDraft = (next: GameDraft) => changeThisGame((now) => ({ ...now, draft: next }));
  const heading = useRef<HTMLHeadingElement>(null);
  const save = () => {
    changeThisGame((now) => withDraftScored(now, randomId()));
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  const say = words();
  if (games.length >= MOST_GAMES) return <p class="card">{say.full(MOST_GAMES)}</p>;
  return (
    <section class="card stack next-game">
      <div class="row spread">
        <h2 ref={heading} tabIndex={-1}>
          {games.length < length ? gameWords().gameOf(games.length + 1, length) : say.game(games.length + 1)}
        </h2>
        <TurnTimer
          game={`${id} ${games.length} ${seatingOf(evening)}`}
          names={names}
          leader={games.length % names.length}
          seconds={seconds}
        >
          <ClockField
            seconds={seconds}
            usual={USUAL_SECONDS}
            onChange={(to) => changeEvening(id, (now) => ({ ...now, seconds: to }))}
          />
        </TurnTimer>
      </div>
      <GameForm
        key={games.length}
        names={names}
        rules={rules}
        draft={draft}
        onChange={setDraft}
        onSave={save}
        below={(seat) => {
          const rack = draft.racks[seat];
          const isKnown = rack && isByTiles(rack) && needsRack(draft, seat, rules);
          return isKnown && <SolverLink rules={evening.rules} rack={rack} />;
        }}
      >
        <button type="button" class="button" onClick={() => setDraft({ ...draft, winner: null })}>
          {uiWords().cancel}
        </button>
      </GameForm>
    </section>
  );
}
