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

export function Toast() {
  return (
    <div class="toast" aria-live="polite">
      {message.value && <p>{message.value}</p>}
    </div>
  );
}
