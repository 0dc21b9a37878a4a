import { useState } from "preact/hooks";
import { Loading } from "../../coach/Loading";
import { linkTo, positionIn } from "../../coach/puzzleLinks";
import { ApiError, describeFailure, request } from "../../connection/api";
import type { PuzzleView } from "../../connection/protocol";
import { useAnswer } from "../../connection/useAnswer";
import { Icon } from "../../ui/Icon";
import { address, rewriteAddress, visit } from "../../ui/navigation";
import { Page, Problem } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { MorePuzzles } from "./MorePuzzles";
import { takeSeed } from "./progress";
import { Solving } from "./Solving";
import { words } from "./words";
import "./puzzle.css";

function ask(query: URLSearchParams): Promise<PuzzleView> {
  const part = (name: string) => encodeURIComponent(query.get(name)?.trim().toLowerCase() ?? "");
  if (query.has("rack") || query.has("table")) return request("/api/puzzles", positionIn(query));
  if (!query.has("level") && !query.has("seed")) {
    return request(`/api/puzzles/daily${query.has("day") ? `?day=${part("day")}` : ""}`);
  }
  const level = part("level") || "medium";
  return request(`/api/puzzles/${level}/${part("seed") || takeSeed(level)}`);
}

/** Once the puzzle is known, the address bar holds its lasting link. */
async function open(): Promise<PuzzleView> {
  const arrival = visit.peek();
  const puzzle = await ask(address.peek().searchParams);
  if (visit.peek() === arrival) rewriteAddress(linkTo(puzzle));
  return puzzle;
}

export default function PuzzlePage() {
  const title = uiWords().pages.puzzle;
  const { answer: puzzle, failure } = useAnswer(open);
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
      <Solving puzzle={puzzle} onMore={() => setChoosing(true)} />
      {isChoosing && <MorePuzzles puzzle={puzzle} onClose={() => setChoosing(false)} />}
    </Page>
  );
}
