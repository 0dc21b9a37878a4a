import { useEffect, useState } from "preact/hooks";
import { describeFailure, request } from "../connection/api";
import type { MissedPatterns } from "../connection/protocol";
import { withRetries } from "../connection/rooms";
import { streamLink } from "./puzzleLinks";
import { words } from "./words";
import "./coach.css";

const MOST_SHOWN = 3;

/** The server studies one game for each request, so the counts grow until no game is waiting. */
function useMissedPatterns() {
  const [state, setState] = useState<{ found?: MissedPatterns; failure?: unknown }>({});
  useEffect(() => {
    if (state.failure || state.found?.waiting === 0) return;
    let isWanted = true;
    const ask = () => request<MissedPatterns>("/api/puzzles/patterns");
    withRetries(ask, () => isWanted).then(
      (found) => isWanted && setState({ found }),
      (failure) => isWanted && setState({ ...state, failure }),
    );
    return () => {
      isWanted = false;
    };
  }, [state]);
  return state;
}

/** The patterns that the visitor overlooked most in their latest games, each leading to its puzzles. */
export function WeakPatterns() {
  const { found, failure } = useMissedPatterns();
  const say = words();
  if (failure) return <p class="soft">{describeFailure(failure)}</p>;
  if (!found || (found.patterns.length === 0 && found.waiting === 0)) return null;
  return (
    <>
      <h3>{say.missedMost}</h3>
      {found.waiting > 0 ? (
        <progress aria-label={say.missedMost} value={found.games} max={found.games + found.waiting} />
      ) : (
        <>
          <p class="soft">{say.missedLine(found.games)}</p>
          <ul class="coach-choices">
            {found.patterns.slice(0, MOST_SHOWN).map(({ pattern, times }) => (
              <li key={pattern}>
                <a class="button" href={streamLink(pattern)}>
                  <span>{say.patterns[pattern]}</span>
                  <span class="soft">{say.timesMissed(times)}</span>
                </a>
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
