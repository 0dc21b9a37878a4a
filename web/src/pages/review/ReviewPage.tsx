import { useState } from "preact/hooks";
import { Loading } from "../../coach/Loading";
import { ApiError, describeFailure, request } from "../../connection/api";
import { afterUploads } from "../../connection/offline/device";
import type { GameReview } from "../../connection/protocol";
import { useAnswer } from "../../connection/useAnswer";
import { language } from "../../language";
import { address, rewriteAddress, visit } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { Review } from "./Review";
import { linkHolding, recordInLink, reviewRecord } from "./records";
import { words } from "./words";
import "./review.css";

async function open(id: string | undefined, file: File | undefined): Promise<GameReview | null> {
  if (!file && id) return afterUploads().then(() => request(`/api/reviews/${id}`));
  const arrival = visit.peek();
  const record = file ?? (await recordInLink(address.peek().hash));
  const review = record && (await reviewRecord(record));
  // With the game in its address, the page can be reloaded and shared, and the server stores nothing.
  const link = file && review && (await linkHolding(review.record));
  if (link && visit.peek() === arrival) rewriteAddress(link);
  return review;
}

function explain(failure: unknown): string {
  if (!(failure instanceof ApiError)) return describeFailure(failure);
  const say = words();
  const { reason = failure.code, turn = 0 } = (failure.body.details ?? {}) as {
    reason?: string;
    turn?: number;
  };
  // The server's own sentence says more, but only in English.
  if (failure.code === "bad_position" && language.value === "en") return failure.message;
  const known: Record<string, string> = {
    ...say.faults,
    bad_turn: say.badTurn(turn),
    cut_off: say.cutOff(turn),
  };
  return known[reason] ?? describeFailure(failure);
}

export default function ReviewPage({ id }: { id?: string }) {
  const [file, setFile] = useState<File>();
  const { answer: review, failure } = useAnswer(() => open(id, file), file);
  const title = uiWords().pages.review;
  if (review) return <Review review={review} />;
  if (review === undefined && !failure) return <Loading title={title} />;
  return (
    <Page title={title}>
      <section class="card stack">
        <h2>{words().openTitle}</h2>
        {failure !== undefined && (
          <p class="error" role="alert">
            {explain(failure)}
          </p>
        )}
        <p>{words().openLine}</p>
        <div class="row">
          <a class="button primary" href="/games">
            {uiWords().pages.games}
          </a>
          <label class="button review-file">
            {words().chooseFile}
            <input type="file" onChange={(event) => setFile(event.currentTarget.files?.[0])} />
          </label>
        </div>
      </section>
    </Page>
  );
}
