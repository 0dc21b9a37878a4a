import type { SolverStep } from "../connection/protocol";
import type { Position } from "../rules/position";
import { Arrow } from "./Arrow";
import { describeStep } from "./describeStep";
import { words } from "./words";

/** A move as the steps that make it. */
export interface SteppedMove {
  position: Position;
  steps: readonly SolverStep[];
}

export function stepSentence({ position, steps }: SteppedMove, at: number): string {
  const step = steps[at];
  return step ? describeStep((steps[at - 1] ?? position).table, step) : "";
}

export function StepText({ move, at }: { move: SteppedMove; at: number }) {
  return (
    <>
      <b>{words().stepNumber(at + 1, move.steps.length)}</b> {stepSentence(move, at)}
    </>
  );
}

interface ArrowProps {
  onBack?: () => void;
  onForward?: () => void;
}

export function StepArrows({ onBack, onForward }: ArrowProps) {
  return (
    <span class="step-arrows">
      <Arrow to="previous" label={words().previousStep} onClick={onBack} />
      <Arrow to="next" label={words().nextStep} onClick={onForward} />
    </span>
  );
}
