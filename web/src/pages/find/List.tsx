import type { ComponentChildren } from "preact";
import { describeError } from "../../connection/refusals";
import { words as gameWords } from "../../game/words";
import { words as uiWords } from "../../ui/words";

/** A player who was erased, or has never chosen a name, has an empty one. */
export const shownName = (name: string): string => name || gameWords().player;

interface Props {
  title: string;
  /** Undefined until the server has answered. */
  rows?: ComponentChildren[];
  failure?: unknown;
  empty?: string;
  /** What follows the list. */
  children?: ComponentChildren;
}

export function List({ title, rows, failure, empty, children }: Props) {
  const pending = failure ? describeError(failure) : uiWords().loading;
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {rows?.length ? <ul class="people">{rows}</ul> : <p class="soft">{rows ? empty : pending}</p>}
      {children}
    </section>
  );
}
