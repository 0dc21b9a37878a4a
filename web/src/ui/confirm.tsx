import { signal } from "@preact/signals";
import { Dialog } from "./Dialog";
import { words } from "./words";

interface Question {
  title: string;
  text?: string;
  /** The label of the button that goes ahead. */
  yes: string;
  no?: string;
}

const pending = signal<(Question & { resolve: (agreed: boolean) => void }) | null>(null);

function answer(agreed: boolean): void {
  pending.peek()?.resolve(agreed);
  pending.value = null;
}

/** Asks before something that cannot be taken back. */
export function confirm(question: Question): Promise<boolean> {
  answer(false);
  return new Promise((resolve) => {
    pending.value = { ...question, resolve };
  });
}

/** Drops a question that events have overtaken, as if the answer were no. */
export function withdrawQuestion(): void {
  answer(false);
}

export function Confirmation() {
  const question = pending.value;
  if (!question) return null;
  return (
    <Dialog title={question.title} onClose={() => answer(false)}>
      {question.text && <p>{question.text}</p>}
      <div class="row end">
        <button type="button" class="button" autofocus onClick={() => answer(false)}>
          {question.no ?? words().cancel}
        </button>
        <button type="button" class="button primary" onClick={() => answer(true)}>
          {question.yes}
        </button>
      </div>
    </Dialog>
  );
}
