import { useState } from "preact/hooks";
import { Loading } from "../../coach/Loading";
import { ApiError, describeFailure } from "../../connection/api";
import { useAnswer } from "../../connection/useAnswer";
import { Icon } from "../../ui/Icon";
import { Page, Problem } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { MorePuzzles } from "./MorePuzzles";
import { openPuzzle } from "./openPuzzle";
import { Solving } from "./Solving";
import { words } from "./words";
import "./puzzle.css";

export default function PuzzlePage() {
  const title = uiWords().pages.puzzle;
  const { answer: puzzle, failure } = useAnswer(openPuzzle);
  const [isChoosing, setChoosing] = useState(false);
  if (failure instanceof ApiError && !failure.isTemporary) return <Problem message={words().badLink} />;
  if (failure) return <Problem message={describeFailure(failure)} canRetry />;
  if (!puzzle) return <Loading title={title} />;
  const more = (
    <button type="button" class="button quiet" onClick={() => setChoosing(true)}>
      <Icon name="puzzle" />
      {words().more}
    </button>
  );
  return (
    <Page title={title} actions={more} fill>
      <Solving puzzle={puzzle} />
      {isChoosing && <MorePuzzles puzzle={puzzle} onClose={() => setChoosing(false)} />}
    </Page>
  );
}
