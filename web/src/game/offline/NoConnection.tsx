import "./offline.css";
import { useEffect, useState } from "preact/hooks";
import { readFinished } from "../../connection/offline/uploads";
import { words } from "../../connection/offline/words";
import { useAnswer } from "../../connection/useAnswer";
import { address } from "../../ui/navigation";
import { words as uiWords } from "../../ui/words";
import { catchUp, caughtUp, isReachable } from "./upkeep";

/** Says that a page needs the server before anything is typed into it. */
export default function NoConnection() {
  const say = words();
  const { answer: finished } = useAnswer(readFinished);
  const [before] = useState(caughtUp.peek());
  useEffect(catchUp, []);
  // A page that opened with a connection has its content, and can be read on in a tunnel.
  const isCutOff = isReachable.value === false && caughtUp.value === before;
  const areGamesMissed = Boolean(finished?.length) && /^\/(games|review)/.test(address.value.pathname);
  return (
    <div role="status">
      {isCutOff && (
        <p class="no-connection">
          <span>
            {say.needsConnection} {areGamesMissed && say.gamesAreKept}
          </span>
          <a class="button primary" href="/offline">
            {uiWords().pages.offline}
          </a>
        </p>
      )}
    </div>
  );
}
