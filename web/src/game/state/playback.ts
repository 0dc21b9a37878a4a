import { batch, signal } from "@preact/signals";
import type { GameView, PastTurn } from "../../connection/protocol";
import { speed } from "../../ui/preferences";

/** The least time between two turns, so that the eye can tell them apart. */
const PAUSE_MS = { slow: 900, normal: 300, fast: 130, instant: 0 };
const PAUSES = { lay: 0.7, draw: 1.4, pass: 1.4, resign: 1.4 };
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
  private restUntil = 0;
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
    const due = Math.max(this.restUntil, this.lastStepAt + PAUSES[turn.kind] * PAUSE_MS[speed.peek()]);
    const wait = this.isOwn(turn.seat) || isUnwatched() ? 0 : due - performance.now();
    if (wait > 0) this.timer = setTimeout(() => this.step(turn), wait);
    else this.step(turn);
  }

  private step(turn: PastTurn): void {
    const animates = turn.kind === "lay" && !this.isOwn(turn.seat) && !isUnwatched();
    this.lastStepAt = performance.now();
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

function isUnwatched(): boolean {
  return speed.peek() === "instant" || globalThis.document?.hidden === true;
}
