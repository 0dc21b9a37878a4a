import { useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { BoardHandle } from "../../board/props";
import { afterLaying } from "../../coach/afterLaying";
import { positionLink } from "../../coach/puzzleLinks";
import { StepArrows, type SteppedMove, StepText } from "../../coach/Steps";
import { focusOnArrival, TaskPanel } from "../../coach/TaskPanel";
import { words as coachWords } from "../../coach/words";
import { play } from "../../game/sounds";
import { words as gameWords } from "../../game/words";
import { laidTiles } from "../../rules/judge";
import { type Table, type Tile, without } from "../../rules/tiles";
import { tileNames } from "../../rules/wording";
import { speed } from "../../ui/preferences";
import { useStepKeys } from "../../ui/useStepKeys";
import { words as uiWords } from "../../ui/words";
import { words } from "./words";

/** One move, to watch step by step or to try. */
export interface Study {
  readonly number: number;
  readonly sentence: string;
  readonly move: SteppedMove & { laid: readonly Tile[] };
  readonly startsWith: "watching" | "trying";
}

interface Props {
  study: Study;
  onSwitch: () => void;
  onClose: () => void;
}

export function MoveStudy({ study, onClose }: Omit<Props, "onSwitch">) {
  const [isTrying, setTrying] = useState(study.startsWith === "trying");
  const draft = useRef<string | undefined>(undefined);
  const props = { study, onClose, onSwitch: () => setTrying(!isTrying) };
  return (
    <div class={isTrying ? "review-study review-trying" : "review-study"}>
      {isTrying ? <Trying {...props} draft={draft} /> : <Watching {...props} />}
    </div>
  );
}

function CloseButton({ onClose, isNext }: { onClose: () => void; isNext: boolean }) {
  return (
    <button type="button" class={isNext ? "button primary" : "button"} onClick={onClose} ref={focusOnArrival}>
      {uiWords().close}
    </button>
  );
}

function Watching({ study: { number, sentence, move }, onSwitch, onClose }: Props) {
  const { position, steps, laid } = move;
  const [done, setDone] = useState(0);
  const step = steps[done - 1];
  const stride = (by: number) => setDone(Math.min(steps.length, Math.max(0, done + by)));
  useStepKeys(stride, { mirrored: document.dir === "rtl" });
  return (
    <>
      <TaskPanel
        title={gameWords().turnNumber(number)}
        buttons={
          <>
            <CloseButton onClose={onClose} isNext={done === steps.length} />
            <button type="button" class="button" onClick={onSwitch}>
              {words().tryMove}
            </button>
            <StepArrows onBack={step && (() => stride(-1))} onForward={steps[done] && (() => stride(1))} />
          </>
        }
      >
        {step ? <StepText move={move} at={done - 1} /> : sentence}
      </TaskPanel>
      <div class="coach-board">
        <Board
          position={step ? afterLaying(position, step.table) : position}
          active={false}
          show="rack"
          underway
          lights={step ? { sets: [step.result] } : { rack: laid }}
          speed={speed.value}
        />
      </div>
    </>
  );
}

function Trying(props: Props & { draft: { current: string | undefined } }) {
  const { study, draft, onSwitch, onClose } = props;
  const { position, laid } = study.move;
  const say = words();
  const board = useRef<BoardHandle>(null);
  const [solution, setSolution] = useState<Table | null>(null);
  const isWin = laid.length === position.rack.length;

  function check(table: Table): void {
    // Any opening is as good as the coach's.
    const missing = position.opened || isWin ? without(laid, laidTiles(position, table)) : [];
    if (missing.length > 0) board.current?.say(coachWords().alsoLay(tileNames(missing)));
    else succeed(table);
  }

  function succeed(table: Table): void {
    draft.current = undefined;
    setSolution(table);
    play("win");
  }

  return (
    <>
      <TaskPanel
        title={solution ? say.foundIt : gameWords().turnNumber(study.number)}
        isSuccess={solution !== null}
        buttons={
          <>
            <CloseButton key={solution} onClose={onClose} isNext={solution !== null} />
            <button type="button" class="button" onClick={onSwitch}>
              {say.watchMove}
            </button>
            {isWin && !solution && (
              <a class="button" href={positionLink(position)}>
                {say.asPuzzle}
              </a>
            )}
          </>
        }
      >
        {solution ? say.foundLine : study.sentence}
      </TaskPanel>
      <div class="coach-board">
        <Board
          position={solution ? afterLaying(position, solution) : position}
          active={!solution}
          underway
          saved={draft.current}
          lights={solution || isWin ? null : { rack: laid }}
          onDraft={({ saved }) => (draft.current = solution ? undefined : saved)}
          onDone={check}
          onEvent={play}
          speed={speed.value}
          handle={board}
        />
      </div>
    </>
  );
}
