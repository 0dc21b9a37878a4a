import type { GameReview, SeatLessons } from "../../connection/protocol";
import { words as gameWords } from "../../game/words";
import type { Frame } from "./frames";
import type { Loss } from "./losses";
import type { Walk } from "./usePlace";
import { words } from "./words";
import "./timeline.css";

/** A seat's line, as a key to the chart. Lines differ in their dashes as well as their colour. */
export function Swatch({ seat }: { seat: number }) {
  return (
    <svg class="swatch" viewBox="0 0 20 6" preserveAspectRatio="none" aria-hidden="true">
      <path class={`seat-line seat-line-${seat}`} d="M0 3h20" />
    </svg>
  );
}

const TURN_STRIDES = [1, 2, 5, 10, 20, 50];
const MOST_TURN_LABELS = 6;

function Axes({ most, last }: { most: number; last: number }) {
  const { axes } = words();
  const stride = TURN_STRIDES.find((each) => last / each <= MOST_TURN_LABELS) ?? 100;
  const turns = Array.from({ length: Math.floor(last / stride) }, (_, at) => (at + 1) * stride);
  return (
    <>
      {[0, most].map((tiles) => (
        <span key={tiles} class="timeline-level" style={{ bottom: `${(100 * tiles) / most}%` }}>
          <span>{tiles}</span>
        </span>
      ))}
      <span class="timeline-unit">{axes.tiles}</span>
      <span class="timeline-turn">{axes.turn}</span>
      {turns.map((turn) => (
        <span key={turn} class="timeline-turn" style={{ left: `${(100 * turn) / last}%` }}>
          {turn}
        </span>
      ))}
    </>
  );
}

interface Props {
  review: GameReview;
  frames: readonly Frame[];
  walk: Walk;
  seat: number;
  lessons?: SeatLessons;
  losses: readonly Loss[];
}

/** Charts each player's tiles. A slider lies unseen over it, for the finger, the mouse and the keys. */
export function Timeline({ review: { players, turns }, frames, walk, seat, lessons, losses }: Props) {
  const say = words();
  const { number, goTo } = walk;
  const last = turns.length;
  const held = Math.max(...frames.flatMap(({ racks }) => racks.map((rack) => rack.length)));
  const most = 5 * Math.ceil(held / 5);
  const x = (at: number) => (100 * at) / last;
  const y = (at: number, of: number) => 100 - (100 * (frames[at]?.racks[of]?.length ?? 0)) / most;
  const line = (of: number) =>
    frames
      .filter((_, at) => !frames[at - 1]?.resigned.includes(of))
      .map((_, at) => `${x(at)},${y(at, of)}`)
      .join(" ");
  const marks = [
    ...losses.map(({ estimate }) => ({ turn: estimate.turn, kind: "loss", sign: "" })),
    ...(lessons?.best ? [{ turn: lessons.best.turn, kind: "best", sign: "★" }] : []),
    ...(lessons?.lessons ?? []).map(({ turn }, at) => ({ turn, kind: "lesson", sign: at + 1 })).reverse(),
  ];
  return (
    <div class="timeline" dir="ltr">
      <div class="timeline-plot" aria-hidden="true">
        <Axes most={most} last={last} />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {players.map((_, of) => (
            <polyline
              key={of}
              class={`seat-line seat-line-${of}${of === seat ? " own" : ""}`}
              points={line(of)}
            />
          ))}
        </svg>
        <span class="timeline-cursor" style={{ left: `${x(number)}%` }} />
        {marks.map(({ turn, kind, sign }) => (
          <span
            key={`${kind}${turn}`}
            class={`mark mark-${kind}`}
            data-sign={sign}
            style={{ left: `${x(turn + 1)}%`, top: `${y(turn + 1, seat)}%` }}
          />
        ))}
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={number}
        aria-label={say.timeline}
        aria-valuetext={number > 0 ? gameWords().turnNumber(number) : say.deal}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
