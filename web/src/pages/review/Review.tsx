import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Loading } from "../../coach/Loading";
import { request } from "../../connection/api";
import type { GameReview, SeatLessons } from "../../connection/protocol";
import { type Pending, useAnswer } from "../../connection/useAnswer";
import { Segments } from "../../ui/fields";
import { address, rememberInHistory } from "../../ui/navigation";
import { Page } from "../../ui/Page";
import { words as uiWords } from "../../ui/words";
import { GameWalk } from "./GameWalk";
import { clearLosses } from "./losses";
import { MoveStudy, type Study } from "./MoveStudy";
import { Summary } from "./Summary";
import { useEstimates } from "./useEstimates";
import { usePlace } from "./usePlace";
import { words } from "./words";

/** What a narrow screen shows. A wide one shows both. */
const VIEWS = ["summary", "game"] as const;
type View = (typeof VIEWS)[number];

function firstSeatToReview({ players }: GameReview): number {
  const own = players.findIndex(({ yours }) => yours);
  return Math.max(0, own >= 0 ? own : players.findIndex(({ level }) => !level));
}

export function Review({ review }: { review: GameReview }) {
  const [seat, setSeat] = useState<number>(() =>
    review.players[history.state?.seat] ? history.state.seat : firstSeatToReview(review),
  );
  const ask = () => request<SeatLessons>(`/api/reviews/lessons?seat=${seat}`, JSON.parse(review.record));
  const lessons = useAnswer(ask, seat);
  // The first lessons decide where the review opens.
  const hasOpened = useRef(false);
  hasOpened.current ||= lessons.answer !== undefined || lessons.failure !== undefined;
  function onSeat(chosen: number): void {
    rememberInHistory({ seat: chosen });
    setSeat(chosen);
  }
  if (!hasOpened.current) return <Loading title={uiWords().pages.review} />;
  return <OpenReview {...{ review, seat, lessons, onSeat }} />;
}

interface Props {
  review: GameReview;
  seat: number;
  lessons: Pending<SeatLessons>;
  onSeat: (seat: number) => void;
}

function OpenReview({ review, seat, lessons, onSeat }: Props) {
  const say = words();
  const first = lessons.answer?.lessons[0] ?? lessons.answer?.best;
  const [study, setStudy] = useState<Study | null>(null);
  const walk = usePlace(review.turns, first ? first.turn + 1 : 0, study === null);
  const [view, setView] = useState<View>(
    () => history.state?.view ?? (address.peek().searchParams.has("turn") ? "game" : "summary"),
  );
  const estimating = useEstimates(review, seat);
  const { estimates } = estimating;
  const losses = useMemo(() => clearLosses(review.turns, estimates, seat), [review, estimates, seat]);
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => void (study || (opener.current as HTMLElement | null)?.focus()), [study]);

  function show(chosen: View): void {
    rememberInHistory({ view: chosen });
    setView(chosen);
  }

  function onGo(number: number): void {
    walk.goTo(number);
    show("game");
  }

  function onStudy(chosen: Study): void {
    opener.current = document.activeElement;
    // So that a phone's back gesture leaves the move, and not the whole review.
    if (!history.state?.hasStudied) history.pushState({ ...history.state, hasStudied: true }, "");
    setStudy(chosen);
  }

  const tabs = (
    <div class="review-tabs">
      <Segments
        bare
        label={say.view}
        value={view}
        options={VIEWS.map((each) => [each, say.views[each]] as const)}
        onChange={show}
      />
    </div>
  );
  const shared = { review, seat, estimating, losses, onStudy };
  return (
    <Page
      title={uiWords().pages.review}
      actions={!study && tabs}
      back={study ? address.value.href : undefined}
      fill
    >
      <div class={`review review-on-${study ? "study" : view}`}>
        <GameWalk {...shared} lessons={lessons.answer} walk={walk} isCovered={study !== null} />
        <Summary {...shared} {...{ lessons, onSeat, onGo }} />
        {study && <MoveStudy study={study} onClose={() => setStudy(null)} />}
      </div>
    </Page>
  );
}
