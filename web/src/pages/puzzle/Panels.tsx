import { Arrow } from "../../coach/Arrow";
import { describeStep } from "../../coach/describeStep";
import { focusOnArrival, TaskPanel } from "../../coach/TaskPanel";
import type { PuzzleView } from "../../connection/protocol";
import { words as gameWords } from "../../game/words";
import { language } from "../../language";
import { setName } from "../../rules/wording";
import { streak, streakOn } from "./progress";
import { words } from "./words";

/** How much has been given away so far. */
export type Help = "none" | "sets" | "step";

const NEXT_HELP = { none: "sets", sets: "step", step: "answer" } as const;

function sentenceFor({ position, steps }: PuzzleView, at: number): string {
  const step = steps[at];
  return step ? describeStep((steps[at - 1] ?? position).table, step) : "";
}

function heading({ day, today, level, seed, position }: PuzzleView) {
  const say = words();
  if (!level) {
    const { rules, jokerRules } = gameWords();
    const isExact = position.rules.joker_rule === "exact";
    return { title: say.fromPosition, aside: isExact && `${rules.joker_rule}: ${jokerRules.exact}` };
  }
  if (!day) return { title: say.numbered(seed ?? 0), aside: say.levels[level] };
  const days = day === today ? streakOn(today, streak.value) : 0;
  const date = new Date(day).toLocaleDateString(language.value, { dateStyle: "medium", timeZone: "UTC" });
  return { title: say.daily, aside: `${say.levels[level]} · ${days > 0 ? say.streak(days) : date}` };
}

export function UnsolvedPanel(props: { puzzle: PuzzleView; help: Help; onHelp: () => void }) {
  const { puzzle, help, onHelp } = props;
  const { position, broken } = puzzle;
  const say = words();
  return (
    <TaskPanel
      {...heading(puzzle)}
      buttons={
        <button type="button" class="button" onClick={onHelp}>
          {say.hints[NEXT_HELP[help]]}
        </button>
      }
    >
      {help === "none" && (position.opened ? say.task : say.openingTask)}
      {help === "sets" && (broken.length > 0 ? say.breakSets(broken.length) : say.breakNone)}
      {help === "sets" && <span class="unseen">{broken.map(setName).join(". ")}</span>}
      {help === "step" && sentenceFor(puzzle, 0)}
    </TaskPanel>
  );
}

interface AnswerProps {
  puzzle: PuzzleView;
  step: number;
  onStep: (step: number | null) => void;
}

export function AnswerPanel({ puzzle, step, onStep }: AnswerProps) {
  const say = words();
  const { steps } = puzzle;
  const goTo = (next: number) => (steps[next] ? () => onStep(next) : undefined);
  return (
    <TaskPanel
      {...heading(puzzle)}
      buttons={
        <>
          <button type="button" class="button" onClick={() => onStep(null)} ref={focusOnArrival}>
            {say.myTurn}
          </button>
          <Arrow to="previous" label={say.previousStep} onClick={goTo(step - 1)} />
          <Arrow to="next" label={say.nextStep} onClick={goTo(step + 1)} />
        </>
      }
    >
      <b>{say.answerStep(step + 1, steps.length)}</b> {sentenceFor(puzzle, step)}
    </TaskPanel>
  );
}

export function SolvedPanel({ puzzle, onMore }: { puzzle: PuzzleView; onMore: () => void }) {
  const say = words();
  const { day, today, level } = puzzle;
  const midnight = new Date(today).toLocaleTimeString(language.value, { timeStyle: "short" });
  return (
    <TaskPanel
      title={say.solved}
      isSuccess
      buttons={
        level ? (
          <a class="button primary" href={`/puzzle?level=${level}`} ref={focusOnArrival}>
            {say.next}
          </a>
        ) : (
          <button type="button" class="button primary" onClick={onMore} ref={focusOnArrival}>
            {say.next}
          </button>
        )
      }
    >
      {day === today
        ? `${say.streak(streakOn(today, streak.value))}. ${say.nextDaily(midnight)}`
        : say.solvedLine}
    </TaskPanel>
  );
}
