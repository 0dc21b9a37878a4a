import { useState } from "preact/hooks";
import { Loading } from "../../coach/Loading";
import { ApiError, describeFailure } from "../../connection/api";
import { useAnswer } from "../../connection/useAnswer";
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
  return (
    <Page title={title} fill>
      <Solving puzzle={puzzle} onMore={() => setChoosing(true)} />
      {isChoosing && <MorePuzzles puzzle={puzzle} onClose={() => setChoosing(false)} />}
    </Page>
  );
}
