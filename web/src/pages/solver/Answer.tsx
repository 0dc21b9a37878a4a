/** Asks the server for the best move, and offers what to do with it. */
import { useEffect, useState } from "preact/hooks";
import { addressOf, type Question } from "../../coach/solverLinks";
import { ApiError, describeFailure, request } from "../../connection/api";
import type { SolverAnswer } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { useAnswer } from "../../connection/useAnswer";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/LinkField";
import { navigate } from "../../ui/navigation";
import { Page, Problem } from "../../ui/Page";
import { toast } from "../../ui/toast";
import { words as uiWords } from "../../ui/words";
import { playOn } from "./playOn";
import { Walkthrough } from "./Walkthrough";
import { words } from "./words";

const isBadPosition = (error: unknown) =>
  error instanceof ApiError && ["bad_position", "too_large"].includes(error.code);

function WaysOn({ question, answer, shown }: { question: Question; answer: SolverAnswer; shown: number }) {
  const play = () =>
    playOn(question, answer, shown).then(
      (code) => navigate(`/t/${code}`),
      (error) => toast(isBadPosition(error) ? words().cannotPlay : describeFailure(error)),
    );
  const [isSharing, setSharing] = useState(false);
  const say = words();
  return (
    <div class="walkthrough-ways">
      <a class="button" href={addressOf(question)}>
        {say.edit}
      </a>
      <button type="button" class="button" onClick={() => setSharing(true)}>
        {say.share}
      </button>
      <button type="button" class="button single-tap" onClick={play}>
        {say.playOn}
      </button>
      {isSharing && (
        <Dialog title={say.link} onClose={() => setSharing(false)}>
          <LinkField label={say.link} link={location.origin + addressOf(question, 0)} />
        </Dialog>
      )}
    </div>
  );
}

export function Answer({ question, firstStep }: { question: Question; firstStep: number }) {
  const { answer, failure } = useAnswer(() => request<SolverAnswer>("/api/solver/solve", question));
  useEffect(() => {
    // The editor can point at what is wrong.
    if (isBadPosition(failure)) navigate(addressOf(question), { replace: true });
  }, [failure, question]);
  if (failure && !isBadPosition(failure)) return <Problem canRetry message={describeError(failure)} />;
  return (
    <Page fill title={uiWords().pages.solver}>
      {answer ? (
        <Walkthrough question={question} answer={answer} firstStep={firstStep}>
          {(shown) => <WaysOn question={question} answer={answer} shown={shown} />}
        </Walkthrough>
      ) : (
        <p class="solving" role="status">
          {words().solving}
        </p>
      )}
    </Page>
  );
}
