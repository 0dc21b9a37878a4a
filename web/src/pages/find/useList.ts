import { useEffect, useState } from "preact/hooks";
import { request } from "../../connection/api";
import type { Pending } from "../../connection/useAnswer";

const REFRESH_MS = 10_000;

/** For what changes with no word on the player's channel. It rests while the tab is hidden. */
export function usePolling(refresh: () => void): void {
  useEffect(() => {
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
}

/** The answer at `path`, kept fresh. The last one stays on show if the server cannot be reached. */
export function useList<Answer>(path: string): [Pending<Answer>, refresh: () => void] {
  const [list, setList] = useState<Pending<Answer>>({});
  const refresh = () =>
    request<Answer>(path).then(
      (answer) => setList({ answer }),
      (failure) => setList(({ answer }) => ({ answer, failure })),
    );
  usePolling(refresh);
  return [list, refresh];
}
