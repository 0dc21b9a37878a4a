import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  run: () => Promise<unknown>;
  isPrimary?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

/** A button that takes no second press until its work is done. */
export function Action({ run, isPrimary, disabled, children }: Props) {
  const [isBusy, setBusy] = useState(false);
  async function press() {
    if (isBusy) return;
    setBusy(true);
    await run().finally(() => setBusy(false));
  }
  return (
    <button
      type="button"
      class={isPrimary ? "button primary single-tap" : "button single-tap"}
      disabled={disabled}
      aria-busy={isBusy}
      onClick={press}
    >
      {children}
    </button>
  );
}
