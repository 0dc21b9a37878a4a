const WAIT_MS = 3000;
/** What is left on the clock for the draw to reach the server. */
const SPARE_MS = 2000;
/** Nobody could use a shorter wait. */
const SHORTEST_MS = 500;

/** How long a draw can be held back without the clock running out; 0 if not at all. */
export function waitBefore(deadline: number | null | undefined, now: number): number {
  const ms = Math.min(WAIT_MS, (deadline ?? Infinity) - now - SPARE_MS);
  return ms < SHORTEST_MS ? 0 : ms;
}

/** A draw that is not sent yet, and so can be taken back. */
export class DrawWait {
  private readonly listening = new AbortController();
  private timer: number;

  constructor(
    readonly ms: number,
    send: () => void,
  ) {
    this.timer = window.setTimeout(send, ms);
    // A device that is put away may stop its timers. A page that is reloaded never runs this one.
    const hurry = () => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(send);
    };
    document.addEventListener("visibilitychange", hurry, { signal: this.listening.signal });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.listening.abort();
  }
}
