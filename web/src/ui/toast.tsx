import { signal } from "@preact/signals";

const SHOWN_MS = 5000;
const message = signal("");
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a sentence for a few seconds, and has screen readers say it. */
export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

function raise(element: HTMLElement | null): void {
  element?.showPopover?.();
}

export function Toast() {
  return (
    <div class="toast" aria-live="polite">
      {message.value && (
        // As a popover it also shows above an open dialog.
        <p key={message.value} popover="manual" ref={raise}>
          {message.value}
        </p>
      )}
    </div>
  );
}
