import { useEffect, useState } from "preact/hooks";
import { request } from "../../connection/api";
import { subscribe } from "../../connection/channel";
import type { ScoreSheet } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { Standings } from "./Standings";
import { hasEnded } from "./sharing";
import { words } from "./words";
import "./score.css";

function useSharedSheet(code: string) {
  const [state, setState] = useState<{ sheet?: ScoreSheet; failure?: unknown }>({});
  useEffect(() => {
    let asked = 0;
    function fetchSheet(): void {
      const mine = ++asked;
      request<ScoreSheet>(`/api/sheets/${code}`).then(
        (sheet) => mine === asked && setState({ sheet }),
        (failure) => {
          if (hasEnded(failure)) stop();
          if (mine === asked) setState(({ sheet }) => (hasEnded(failure) ? { failure } : { sheet, failure }));
        },
      );
    }
    const stop = subscribe("sheet", fetchSheet, code);
    fetchSheet();
    return stop;
  }, [code]);
  return state;
}

/** `/score/CODE`: somebody else's score sheet, as it is now. */
export default function SharedSheetPage({ id = "" }: { id?: string }) {
  const { sheet, failure } = useSharedSheet(id);
  const say = words().share;
  return (
    <Page title={uiWords().pages.score}>
      <div class="stack score-page">
        <section class="card stack evening-scores">
          {sheet && <Standings names={sheet.names} games={sheet.games} byWins={sheet.by_wins === true} />}
          {failure ? (
            <p class="error" role="alert">
              {hasEnded(failure) ? say.isGone : describeError(failure)}
            </p>
          ) : (
            <p class="soft">{sheet ? say.isLive : uiWords().loading}</p>
          )}
        </section>
        <a href="/score">{say.ownSheet}</a>
      </div>
    </Page>
  );
}
