import { batch, signal } from "@preact/signals";
import type { GameView, PastTurn } from "../../connection/protocol";
import { speed } from "../../ui/preferences";

/** The least time between two turns, so that the eye can tell them apart. */
const PAUSE_MS = { slow: 900, normal: 300, fast: 130, instant: 0 };
const PAUSES = { lay: 0.7, draw: 1.4, pass: 1.4, resign: 1.4 };
/** A pause over a hard move is cut short where the wait for the player's next turn would pass this. */
const ROUND_MS = 3300;
/** About how long a turn takes to show. */
const TURN_MS = { lay: 1100, draw: 420, pass: 420, resign: 420 };
const LEAD_DRAW_PAUSES = 6;
/** In case the board never reports the end of an animation, as in a hidden tab. */
const LONGEST_ANIMATION_MS = 7000;

/** Paces one game's turns. Computers move at once on the server, and are shown here one after another. */
export class Playback {
  /** How many turns are on the page. */
  readonly shown = signal(0);
  /** Whether the board is still moving the tiles of the last of them. */
  readonly animating = signal(false);

  private turns: readonly PastTurn[] = [];
  private manners: GameView["manners"] = [];
  private restUntil = 0;
  private roundBeganAt = performance.now();
  private lastStepAt = performance.now();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    game: GameView,
    private readonly isOwn: (seat: number) => boolean,
    private readonly onTurn: (turn: PastTurn) => void,
  ) {
    const { hand, turns, result } = game;
    const justDealt = hand && !result && !hand.draft && !turns.some((turn) => isOwn(turn.seat));
    if (!justDealt) this.shown.value = turns.length;
    else if (game.lead_draw.length)
      this.restUntil = this.lastStepAt + LEAD_DRAW_PAUSES * PAUSE_MS[speed.peek()];
  }

  follow(game: GameView): void {
    this.turns = game.turns;
    this.manners = game.manners;
    const isFarBehind = game.turns.length - this.shown.peek() > game.tile_counts.length;
    if (isFarBehind) this.skip();
    else if (!this.animating.peek()) this.schedule();
  }

  /** The board has finished moving the tiles of the snapshot after `shown` turns, which may be an earlier one. */
  settled(shown: number): void {
    if (!this.animating.peek() || shown !== this.shown.peek()) return;
    this.animating.value = false;
    this.lastStepAt = performance.now();
    this.schedule();
  }

  skip(): void {
    this.stop();
    batch(() => {
      this.animating.value = false;
      this.shown.value = this.turns.length;
    });
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private schedule(): void {
    this.stop();
    const turn = this.turns[this.shown.peek()];
    if (!turn) return;
    const pause = PAUSES[turn.kind] * PAUSE_MS.normal + this.thinkingMs();
    const due = Math.max(this.restUntil, this.lastStepAt + pause * pace());
    const wait = this.isOwn(turn.seat) || isUnwatched() ? 0 : due - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.step(turn), wait);
    else this.step(turn);
  }

  /** How long the computer that is next seems to think, at the normal speed. */
  private thinkingMs(): number {
    const shown = this.shown.peek();
    const wanted = this.manners.find(({ turn }) => turn === shown)?.pause_ms ?? 0;
    const spent = (this.lastStepAt - this.roundBeganAt) / (pace() || 1);
    const toShow = this.turns.slice(shown).reduce((sum, { kind }) => sum + TURN_MS[kind], 0);
    return Math.max(0, Math.min(wanted, ROUND_MS - spent - toShow));
  }

  private step(turn: PastTurn): void {
    const animates = turn.kind === "lay" && !this.isOwn(turn.seat) && !isUnwatched();
    this.lastStepAt = performance.now();
    if (this.isOwn(turn.seat)) this.roundBeganAt = this.lastStepAt;
    this.restUntil = 0;
    batch(() => {
      this.shown.value++;
      this.animating.value = animates;
    });
    this.onTurn(turn);
    if (animates) this.timer = setTimeout(() => this.settled(this.shown.peek()), LONGEST_ANIMATION_MS);
    else this.schedule();
  }
}

const pace = (): number => PAUSE_MS[speed.peek()] / PAUSE_MS.normal;

function isUnwatched(): boolean {
  return speed.peek() === "instant" || globalThis.document?.hidden === true;
}
