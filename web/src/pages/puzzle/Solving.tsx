import { useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { BoardHandle, Lights } from "../../board/props";
import { afterLaying } from "../../coach/afterLaying";
import { linkTo } from "../../coach/puzzleLinks";
import type { PuzzleView } from "../../connection/protocol";
import { play } from "../../game/sounds";
import type { Table } from "../../rules/tiles";
import { speed } from "../../ui/preferences";
import { AnswerPanel, NEXT_HELP, SolvedPanel, UnsolvedPanel } from "./Panels";
import { attemptAt, type Help, noteAttempt, noteHelp, noteSolved, solvedLinks } from "./progress";
import { words } from "./words";

function lightsFor({ position, broken, steps: [first] }: PuzzleView, help: Help): Lights | null {
  if (help === "sets") return { sets: broken };
  if (help !== "step" || !first) return null;
  const touched = [first.target, ...first.takes.map(({ source }) => source)];
  return {
    sets: position.table.filter((_, at) => touched.includes(at)),
    rack: first.takes.find(({ source }) => source === null)?.tiles ?? [],
  };
}

export function Solving({ puzzle, onMore }: { puzzle: PuzzleView; onMore: () => void }) {
  const { position, steps } = puzzle;
  const link = linkTo(puzzle);
  const attempt = attemptAt(link);
  const board = useRef<BoardHandle>(null);
  const [shownStep, setShownStep] = useState<number | null>(null);
  const [isRepeating, setRepeating] = useState(false);
  // A new board reads the saved draft again.
  const [boards, setBoards] = useState(0);
  const isSolved = solvedLinks.value.includes(link) && !isRepeating;
  const step = steps[shownStep ?? -1];
  const shown = isSolved ? (attempt.solution ?? steps.at(-1)?.table) : step?.table;

  function check(table: Table): void {
    const left = afterLaying(position, table).rack.length;
    if (left > 0) board.current?.say(words().notAll(left));
    else succeed(table);
  }

  function succeed(table: Table): void {
    noteSolved(puzzle, table);
    setRepeating(false);
    play("win");
  }

  function helpMore(): void {
    if (shown) return;
    const help = NEXT_HELP[attempt.help];
    noteHelp(puzzle, help);
    if (help === "answer") setShownStep(0);
  }

  function resume(): void {
    setShownStep(null);
    setBoards(boards + 1);
  }

  function repeat(): void {
    noteAttempt(link, { help: "none", draft: "" });
    setRepeating(true);
    resume();
  }

  return (
    <>
      {isSolved ? (
        <SolvedPanel puzzle={puzzle} attempt={attempt} onAgain={repeat} onMore={onMore} />
      ) : shownStep === null ? (
        <UnsolvedPanel puzzle={puzzle} help={attempt.help} onHelp={helpMore} onMore={onMore} />
      ) : (
        <AnswerPanel puzzle={puzzle} step={shownStep} onStep={setShownStep} onTry={resume} />
      )}
      <div class="coach-board">
        <Board
          key={boards}
          position={shown ? afterLaying(position, shown) : position}
          name={link}
          active={!shown}
          show={step && !isSolved ? "rack" : "play"}
          saved={attempt.draft}
          lights={isSolved ? null : step ? { sets: [step.result] } : lightsFor(puzzle, attempt.help)}
          onDraft={({ saved }) => shown || noteAttempt(link, { draft: saved })}
          onDone={check}
          onHint={helpMore}
          onEvent={play}
          speed={speed.value}
          handle={board}
        />
      </div>
    </>
  );
}
