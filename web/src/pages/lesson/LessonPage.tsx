import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { BoardHandle, DraftReport } from "../../board/props";
import { afterLaying } from "../../coach/afterLaying";
import { focusOnArrival, TaskPanel } from "../../coach/TaskPanel";
import { words as coachWords } from "../../coach/words";
import { knowsTheGame } from "../../game/newcomer";
import { play } from "../../game/sounds";
import type { Table } from "../../rules/tiles";
import { tileNames } from "../../rules/wording";
import { rememberInHistory } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { speed } from "../../ui/preferences";
import { words as uiWords } from "../../ui/words";
import { EXERCISES, type Exercise, stillToLay } from "./exercises";
import { words } from "./words";

export default function LessonPage() {
  const [index, setIndex] = useState<number>(() => (EXERCISES[history.state?.step] ? history.state.step : 0));
  function next(): void {
    rememberInHistory({ step: index + 1 });
    setIndex(index + 1);
  }
  return (
    <Page title={uiWords().pages.lesson} fill>
      <Task key={index} index={index} onNext={next} />
    </Page>
  );
}

function Task({ index, onNext }: { index: number; onNext: () => void }) {
  const say = words();
  const exercise = EXERCISES[index] as Exercise;
  const board = useRef<BoardHandle>(null);
  const [solution, setSolution] = useState<Table | null>(null);
  const [isShown, setShown] = useState(false);
  const [isReady, setReady] = useState(false);
  const finished = solution ?? (isShown ? exercise.answer : null);
  const isLast = index === EXERCISES.length - 1;
  // After the answer has been shown, a new board takes up the player's own moves again.
  const draft = useRef<string | undefined>(undefined);
  const [boards, setBoards] = useState(0);
  useEffect(() => {
    if (isLast && finished) knowsTheGame.value = true;
  }, [isLast, finished]);

  function check(table: Table): void {
    const missing = stillToLay(exercise, table);
    if (missing.length > 0) board.current?.say(coachWords().alsoLay(tileNames(missing)));
    else setSolution(table);
  }

  function noteDraft({ saved, legal, table }: DraftReport): void {
    if (finished) return;
    draft.current = saved;
    setReady(legal && stillToLay(exercise, table).length === 0);
  }

  function toggleAnswer(): void {
    setShown(!isShown);
    if (isShown) setBoards(boards + 1);
  }

  return (
    <>
      <TaskPanel
        title={say[exercise.name].title}
        aside={say.step(index + 1, EXERCISES.length)}
        isSuccess={solution !== null}
        buttons={
          <>
            {!solution && (
              <button type="button" class="button single-tap" onClick={toggleAnswer}>
                {isShown ? coachWords().myTurn : say.showMe}
              </button>
            )}
            {finished && <Onward isLast={isLast} onNext={onNext} />}
          </>
        }
      >
        {say[exercise.name][finished ? "moral" : "task"]}
      </TaskPanel>
      <div class="coach-board">
        <Board
          key={boards}
          saved={draft.current}
          position={finished ? afterLaying(exercise.position, finished) : exercise.position}
          active={!finished}
          onDone={check}
          onDraft={noteDraft}
          onEvent={play}
          speed={speed.value}
          handle={board}
        >
          {isReady && !finished && say.pressDone}
        </Board>
      </div>
    </>
  );
}

function Onward({ isLast, onNext }: { isLast: boolean; onNext: () => void }) {
  return isLast ? (
    <a class="button primary" href="/" ref={focusOnArrival}>
      {words().play}
    </a>
  ) : (
    <button type="button" class="button primary" onClick={onNext} ref={focusOnArrival}>
      {words().next}
    </button>
  );
}
