import { useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { BoardHandle } from "../../board/props";
import { afterLaying } from "../../coach/afterLaying";
import { focusOnArrival, TaskPanel } from "../../coach/TaskPanel";
import { play } from "../../game/sounds";
import type { Table } from "../../rules/tiles";
import { tileNames } from "../../rules/wording";
import { Page } from "../../ui/Page";
import { speed } from "../../ui/preferences";
import { words as uiWords } from "../../ui/words";
import { EXERCISES, type Exercise, stillToLay } from "./exercises";
import { words } from "./words";

export default function LessonPage() {
  const [index, setIndex] = useState(0);
  return (
    <Page title={uiWords().pages.lesson} fill>
      <Task key={index} index={index} onNext={() => setIndex(index + 1)} />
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

  function check(table: Table): void {
    const missing = stillToLay(exercise, table);
    if (missing.length > 0) board.current?.say(say.alsoLay(tileNames(missing)));
    else setSolution(table);
  }

  function toggleAnswer(): void {
    setShown(!isShown);
    setReady(false);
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
              <button type="button" class="button" onClick={toggleAnswer}>
                {isShown ? say.myTurn : say.showMe}
              </button>
            )}
            {finished && <Onward isLast={index === EXERCISES.length - 1} onNext={onNext} />}
          </>
        }
      >
        {say[exercise.name][finished ? "moral" : "task"]}
      </TaskPanel>
      <div class="coach-board">
        <Board
          position={finished ? afterLaying(exercise.position, finished) : exercise.position}
          active={!finished}
          onDone={check}
          onDraft={({ legal, table }) => setReady(legal && stillToLay(exercise, table).length === 0)}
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
