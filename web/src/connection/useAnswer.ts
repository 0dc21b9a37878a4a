import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "./api";
import { withRetries } from "./rooms";

/** Long enough for a slow machine to compile the solver. */
const TIMEOUT_MS = 180_000;

export interface Pending<Answer> {
  answer?: Answer;
  failure?: unknown;
}

/** What `ask` comes back with. It is asked again when `key` changes, and a late answer is dropped. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, key: unknown = null): Pending<Answer> {
  const [state, setState] = useState<Pending<Answer> & { key: unknown }>({ key });
  useEffect(() => {
    let isWanted = true;
    const deadline = Date.now() + TIMEOUT_MS;
    function onDelay(failure: ApiError): boolean {
      // With no connection there is nothing to wait for. The answer still takes its place if one comes.
      if (isWanted && failure.code === "unreachable") setState({ key, failure });
      return isWanted && Date.now() < deadline;
    }
    withRetries(ask, onDelay).then(
      (answer) => isWanted && setState({ key, answer }),
      (failure) => isWanted && setState({ key, failure }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return state.key === key ? state : {};
}
