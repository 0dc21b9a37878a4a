import type { Piece } from "../draft/pieces";
import type { Place } from "./layout/measures";
import type { Speed } from "./props";

type Places = ReadonlyMap<Piece, Place>;

interface Flight {
  readonly from: Place;
  readonly to: Place;
  readonly animation: Animation;
}

/** Another player's turn: the tiles that travel one by one, and where those new to the board come from. */
export interface TurnAnimation {
  readonly movedPieces: readonly Piece[];
  readonly source: (piece: Piece) => Place;
  readonly speed: Speed;
  readonly onLand: () => void;
}

const SLIDE_MS = 170;
const FLIGHT_MS = 340;
const PACE: Record<Speed, number> = { slow: 2.2, normal: 1, fast: 0.5, instant: 0 };
const EASING = "cubic-bezier(0.25, 0.7, 0.3, 1)";

/** Milliseconds from one tile's start to the next. Long turns quicken, so that none drags on. */
function interval(count: number): number {
  return Math.min(150, (560 + 30 * Math.max(0, count - 10)) / Math.max(1, count - 1));
}

const shift = (home: Place, to: Place): string =>
  `translate(${to.x - home.x}px, ${to.y - home.y}px) scale(${to.size / home.size})`;

/**
 * Slides and flies the faces of tiles. The tiles themselves are always where the turn has them, so nothing
 * that the player does need wait for an animation.
 */
export class Motion {
  private places = new Map<Piece, Place>();
  private displaced: Places = new Map();
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly flights = new Map<Piece, Flight>();
  /** The sets that lie above the others, so that their tiles fly over them. */
  private readonly raised = new Set<Element>();

  constructor(private readonly faceOf: (piece: Piece) => HTMLElement | null) {}

  /** Pretends that pieces were last seen at these places: under the finger, or earlier in the game. */
  startFrom(places: Places, only = false): void {
    if (only) {
      this.skip();
      this.places.clear();
    }
    for (const [piece, place] of places) {
      this.flights.get(piece)?.animation.finish();
      this.flights.delete(piece);
      this.places.set(piece, place);
    }
  }

  skip(): void {
    for (const { animation } of this.flights.values()) animation.finish();
    this.flights.clear();
    this.lowerSets();
  }

  private lowerSets(): void {
    for (const set of this.raised) set.removeAttribute("data-flying");
    this.raised.clear();
  }

  /**
   * Moves every face whose place has changed: to its home, or to where a preview has `displaced` it.
   * Resolves when they have all arrived.
   */
  async show(homes: Places, displaced: Places, turnAnimation?: TurnAnimation): Promise<void> {
    const pace = this.reducedMotion.matches ? 0 : turnAnimation ? PACE[turnAnimation.speed] : 1;
    for (const piece of new Set([...this.displaced.keys(), ...displaced.keys()])) {
      const [home, to] = [homes.get(piece), displaced.get(piece)];
      this.faceOf(piece)?.style.setProperty("transform", home && to ? shift(home, to) : "");
    }
    if (!pace) this.skip();
    const places = new Map([...homes, ...displaced]);
    const started: Animation[] = [];
    for (const [piece, to] of pace ? places : []) {
      const was = this.places.get(piece);
      if (was?.x === to.x && was.y === to.y && was.size === to.size) continue;
      const animation = this.start(piece, homes.get(piece) as Place, to, pace, turnAnimation);
      if (animation) started.push(animation);
    }
    if (!pace && turnAnimation?.movedPieces.length) turnAnimation.onLand();
    this.places = places;
    this.displaced = displaced;
    if (turnAnimation) await Promise.allSettled(started.map((animation) => animation.finished));
  }

  private seenAt(piece: Piece): Place | undefined {
    const flight = this.flights.get(piece);
    const progress = flight?.animation.effect?.getComputedTiming().progress;
    if (!flight || typeof progress !== "number") return this.places.get(piece);
    const between = (key: keyof Place) => flight.from[key] + (flight.to[key] - flight.from[key]) * progress;
    return { x: between("x"), y: between("y"), size: between("size") };
  }

  private start(
    piece: Piece,
    home: Place,
    to: Place,
    pace: number,
    turnAnimation?: TurnAnimation,
  ): Animation | undefined {
    const seen = this.seenAt(piece);
    const from = seen ?? turnAnimation?.source(piece);
    const face = this.faceOf(piece);
    if (!from || !face) return undefined;
    this.flights.get(piece)?.animation.cancel();
    const turn = turnAnimation?.movedPieces.indexOf(piece) ?? -1;
    const [first, last] = [{ transform: shift(home, from) }, { transform: shift(home, to) }];
    const frames = seen ? [first, last] : [{ ...first, opacity: 0 }, { opacity: 1, offset: 0.15 }, last];
    const animation = face.animate(frames, {
      duration: (turnAnimation ? FLIGHT_MS : SLIDE_MS) * pace,
      delay: Math.max(0, turn) * interval(turnAnimation?.movedPieces.length ?? 0) * pace,
      easing: EASING,
      fill: "backwards",
    });
    this.flights.set(piece, { from, to, animation });
    const set = face.closest("[data-set]");
    if (set && Math.hypot(from.x - to.x, from.y - to.y) > 1.5 * to.size) {
      set.toggleAttribute("data-flying", true);
      this.raised.add(set);
    }
    animation.onfinish = () => {
      if (this.flights.get(piece)?.animation !== animation) return;
      this.flights.delete(piece);
      if (this.flights.size === 0) this.lowerSets();
      if (turn >= 0) turnAnimation?.onLand();
    };
    return animation;
  }
}
