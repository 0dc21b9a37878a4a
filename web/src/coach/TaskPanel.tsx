import type { ComponentChildren } from "preact";
import "./coach.css";

interface Props {
  title: ComponentChildren;
  /** A few soft words beside the title. */
  aside?: ComponentChildren;
  isSuccess?: boolean;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

/** The strip above a board that sets a task. Its height is steady, so that the tiles do not jump. */
export function TaskPanel({ title, aside, isSuccess, buttons, children }: Props) {
  return (
    <section class={isSuccess ? "task-panel task-panel-success" : "task-panel"}>
      <div class="task-panel-text" aria-live="polite">
        <h2>
          {title} <span class="soft">{aside}</span>
        </h2>
        <p>{children}</p>
      </div>
      <div class="row task-panel-buttons">{buttons}</div>
    </section>
  );
}

/** Takes the focus when it appears, since it is what comes next. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
