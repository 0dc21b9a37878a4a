import { streamLink } from "../../coach/puzzleLinks";
import { StepArrows, StepText, stepSentence } from "../../coach/Steps";
import { focusOnArrival, TaskPanel } from "../../coach/TaskPanel";
import { words as coachWords } from "../../coach/words";
import type { PuzzleView } from "../../connection/protocol";
import { signed } from "../../game/names";
import { words as gameWords } from "../../game/words";
import { language } from "../../language";
import { setName } from "../../rules/wording";
import type { Attempt, Help } from "./progress";
import { skill } from "./skill";
import { streak, streakOn } from "./streak";
import { words } from "./words";

export const NEXT_HELP = { none: "sets", sets: "step", step: "answer", answer: "answer" } as const;

export const dateOf = (day: string): string =>
  new Date(day).toLocaleDateString(language.value, { dateStyle: "medium", timeZone: "UTC" });

function heading({ day, today, level, seed, position, rating }: PuzzleView) {
  const say = words();
  const rated = say.rated(rating);
  if (!level) {
    const { rules, jokerRules } = gameWords();
    const isExact = position.rules.joker_rule === "exact";
    return { title: say.fromPosition, aside: isExact ? `${rules.joker_rule}: ${jokerRules.exact}` : rated };
  }
  const stream: string | undefined = history.state?.stream;
  const patterns: Record<string, string> = coachWords().patterns;
  if (stream) return { title: patterns[stream] ?? say.forYou, aside: rated };
  if (!day) return { title: say.numbered(seed ?? 0), aside: say.levels[level] };
  if (day !== today) return { title: say.ofDay(dateOf(day)), aside: rated };
  const days = streakOn(today, streak.value);
  return { title: say.daily, aside: days > 0 ? say.streak(days) : rated };
}

/** A level that was chosen goes on. From anything else, the stream does. */
function nextLink({ level, day }: PuzzleView): string {
  const stream = history.state?.stream;
  return level && !day && !stream ? `/puzzle?level=${level}` : streamLink(stream);
}

interface PanelProps {
  puzzle: PuzzleView;
  onMore: () => void;
}

function MoreButton({ onClick }: { onClick: () => void }) {
  return (
    <button type="button" class="button quiet puzzle-more" onClick={onClick}>
      {words().more}
    </button>
  );
}

export function UnsolvedPanel(props: PanelProps & { help: Help; onHelp: () => void }) {
  const { puzzle, help, onHelp, onMore } = props;
  const { position, broken } = puzzle;
  const say = words();
  return (
    <TaskPanel
      {...heading(puzzle)}
      buttons={
        <>
          <MoreButton onClick={onMore} />
          <button type="button" class="button single-tap" onClick={onHelp}>
            {say.hints[NEXT_HELP[help]]}
          </button>
        </>
      }
    >
      {(help === "none" || help === "answer") && (position.opened ? say.task : say.openingTask)}
      {help === "sets" && (broken.length > 0 ? say.breakSets(broken.length) : say.breakNone)}
      {help === "sets" && <span class="unseen">{broken.map(setName).join(". ")}</span>}
      {help === "step" && stepSentence(puzzle, 0)}
    </TaskPanel>
  );
}

interface AnswerProps {
  puzzle: PuzzleView;
  step: number;
  onStep: (step: number) => void;
  onTry: () => void;
}

export function AnswerPanel({ puzzle, step, onStep, onTry }: AnswerProps) {
  const goTo = (next: number) => puzzle.steps[next] && (() => onStep(next));
  return (
    <TaskPanel
      {...heading(puzzle)}
      buttons={
        <>
          {!goTo(step + 1) && (
            <a class="button" href={nextLink(puzzle)}>
              {words().next}
            </a>
          )}
          <button type="button" class="button" onClick={onTry} ref={focusOnArrival}>
            {coachWords().myTurn}
          </button>
          <StepArrows onBack={goTo(step - 1)} onForward={goTo(step + 1)} />
        </>
      }
    >
      <StepText move={puzzle} at={step} />
    </TaskPanel>
  );
}

export function SolvedPanel(props: PanelProps & { attempt: Attempt; onAgain: () => void }) {
  const { puzzle, attempt, onAgain, onMore } = props;
  const say = words();
  const { day, today, pattern } = puzzle;
  const midnight = new Date(today).toLocaleTimeString(language.value, { timeStyle: "short" });
  const days = day ? streakOn(today, streak.value) : 0;
  return (
    <TaskPanel
      title={say.solved}
      aside={coachWords().patterns[pattern]}
      isSuccess
      buttons={
        <>
          <MoreButton onClick={onMore} />
          <button type="button" class="button" onClick={onAgain}>
            {say.again}
          </button>
          <a class="button primary" href={nextLink(puzzle)} ref={focusOnArrival}>
            {say.next}
          </a>
        </>
      }
    >
      {days > 0 && `${say.streak(days)}. `}
      {day === today && `${say.nextDaily(midnight)} `}
      {skill.value && attempt.change !== undefined ? (
        <>
          {say.yourRating(skill.value.rating)}{" "}
          <b dir="ltr">{attempt.change !== 0 && signed(attempt.change)}</b>
        </>
      ) : (
        !day && say.solvedLine
      )}
    </TaskPanel>
  );
}
