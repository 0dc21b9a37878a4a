import { useRef, useState } from "preact/hooks";
import { ApiError } from "../../connection/api";
import { describeError } from "../../connection/refusals";
import { words } from "./words";

function describe(error: unknown): string {
  const known: Record<string, string> = words().refusals;
  if (error instanceof ApiError) return known[error.code] ?? describeError(error);
  // Browsers do not say whether a passkey was declined, missing or out of time.
  return (error as Error).name === "InvalidStateError" ? words().passkeyExists : words().noPasskey;
}

const reveal = (line: HTMLElement | null) => line?.scrollIntoView({ block: "nearest" });

/** Runs one action at a time. `failure` says why the last one failed. */
export function useAction() {
  const isBusy = useRef(false);
  const [error, setError] = useState<unknown>(null);
  async function run(action: () => Promise<unknown>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setError(null);
    await action().catch(setError);
    isBusy.current = false;
  }
  const failure = error !== null && (
    <p class="error" role="alert" ref={reveal}>
      {describe(error)}
    </p>
  );
  return { run, failure };
}
