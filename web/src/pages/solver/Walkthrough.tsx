/** The best move, step by step, on the game's own board. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/Board";
import { describeStep } from "../../coach/describeStep";
import { addressOf, type Question, typedOf } from "../../coach/solverLinks";
import type { SolverAnswer } from "../../connection/protocol";
import { direction } from "../../language";
import { Icon } from "../../ui/Icon";
import { rewriteAddress } from "../../ui/navigation";
import { speed } from "../../ui/preferences";
import { useStepKeys } from "../../ui/useStepKeys";
import { summarise } from "./summary";
import { words } from "./words";

interface Props {
  question: Question;
  answer: SolverAnswer;
  firstStep: number;
  /** What else is offered while this many steps are shown. */
  children: (shown: number) => ComponentChildren;
}

export function Walkthrough({ question, answer, firstStep, children }: Props) {
  const { steps } = answer;
  const within = (step: number) => Math.max(0, Math.min(steps.length, step));
  const [shown, setShown] = useState(within(firstStep));
  const show = (step: number) => {
    if (within(step) === shown) return;
    setShown(within(step));
    rewriteAddress(addressOf(question, within(step)));
  };
  useStepKeys((stride) => show(shown + stride), { mirrored: direction.value === "rtl" });
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [shown]);

  const say = words();
  const step = steps[shown - 1];
  const { table, rack } = step ?? answer.start;
  const lines = [
    summarise(answer, question),
    ...steps.map((each, at) => describeStep((steps[at - 1] ?? answer.start).table, each)),
  ];
  const isLast = shown === steps.length;
  const nextTurn = { ...question, ...typedOf({ table, rack }), opened: question.opened || steps.length > 0 };
  return (
    <div class="walkthrough">
      <div class="walkthrough-board">
        <Board
          position={{ table, rack, opened: true, rules: question.rules }}
          active={false}
          show="rack"
          speed={speed.value}
          lights={step ? { sets: [step.result] } : { rack: answer.laid }}
        />
      </div>
      <section class="walkthrough-panel" aria-label={say.steps}>
        <div class="walkthrough-now" role="status">
          {step && <strong>{say.stepOf(shown, steps.length)}</strong>}
          <p class={step ? undefined : "walkthrough-summary"}>{lines[shown]}</p>
        </div>
        <ol ref={list}>
          {lines.map((line, at) => (
            <li key={at}>
              <button type="button" aria-current={at === shown ? "step" : undefined} onClick={() => show(at)}>
                {at > 0 && <span class="tag">{at}</span>}
                {line}
              </button>
            </li>
          ))}
        </ol>
        <div class="walkthrough-buttons">
          <button
            type="button"
            class="button square"
            aria-label={say.previous}
            aria-disabled={shown === 0}
            onClick={() => show(shown - 1)}
          >
            <Icon name="back" />
          </button>
          <button type="button" class="button primary" aria-disabled={isLast} onClick={() => show(shown + 1)}>
            {shown === 0 && !isLast ? say.showHow : say.next}
          </button>
          {isLast && (
            <a class="button" href={addressOf(nextTurn)}>
              {say.nextTurn}
            </a>
          )}
        </div>
        {children(shown)}
      </section>
    </div>
  );
}
