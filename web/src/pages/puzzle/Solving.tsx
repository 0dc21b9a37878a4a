import { useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { BoardHandle, Lights } from "../../board/props";
import { afterLaying } from "../../coach/afterLaying";
import { linkTo } from "../../coach/puzzleLinks";
import type { PuzzleView } from "../../connection/protocol";
import { play } from "../../game/sounds";
import type { Table } from "../../rules/tiles";
import { speed } from "../../ui/preferences";
import { AnswerPanel, type Help, SolvedPanel, UnsolvedPanel } from "./Panels";
import { noteSolved, saveDraft, savedDraft } from "./progress";
import { words } from "./words";

function lightsFor({ position, broken, steps: [first] }: PuzzleView, help: Help): Lights | null {
  if (help === "sets") return { sets: broken };
  if (help === "none" || !first) return null;
  const touched = [first.target, ...first.takes.map(({ source }) => source)];
  return {
    sets: position.table.filter((_, at) => touched.includes(at)),
    rack: first.takes.find(({ source }) => source === null)?.tiles ?? [],
  };
}

export function Solving({ puzzle, onMore }: { puzzle: PuzzleView; onMore: () => void }) {
  const { position, steps } = puzzle;
  const link = linkTo(puzzle);
  const board = useRef<BoardHandle>(null);
  const [help, setHelp] = useState<Help>("none");
  const [shownStep, setShownStep] = useState<number | null>(null);
  const [solution, setSolution] = useState<Table | null>(null);
  const step = steps[shownStep ?? -1];
  const shown = solution ?? step?.table;

  function check(table: Table): void {
    const left = afterLaying(position, table).rack.length;
    if (left > 0) board.current?.say(words().notAll(left));
    else succeed(table);
  }

  function succeed(table: Table): void {
    noteSolved(link, puzzle.day, puzzle.today);
    saveDraft(link, "");
    setSolution(table);
    play("win");
  }

  function helpMore(): void {
    if (shown) return;
    if (help === "step") setShownStep(0);
    else setHelp(help === "none" ? "sets" : "step");
  }

  return (
    <>
      {solution ? (
        <SolvedPanel puzzle={puzzle} onMore={onMore} />
      ) : shownStep === null ? (
        <UnsolvedPanel puzzle={puzzle} help={help} onHelp={helpMore} />
      ) : (
        <AnswerPanel puzzle={puzzle} step={shownStep} onStep={setShownStep} />
      )}
      <div class="coach-board">
        <Board
          position={shown ? afterLaying(position, shown) : position}
          name={link}
          active={!shown}
          saved={savedDraft(link)}
          lights={solution ? null : step ? { sets: [step.result] } : lightsFor(puzzle, help)}
          onDraft={({ saved }) => shown || saveDraft(link, saved)}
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
