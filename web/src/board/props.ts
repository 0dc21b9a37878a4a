import type { ComponentChildren } from "preact";
import type { Position } from "../rules/position";
import type { Table, Tile } from "../rules/tiles";

export type Speed = "slow" | "normal" | "fast" | "instant";

/** Moments that deserve a sound. "land" is a tile of another player reaching the table. */
export type BoardEvent = "pick" | "place" | "set" | "refuse" | "sort" | "land";

/** The player's unfinished turn. */
export interface DraftReport {
  /** Rack order, set order, the turn so far and its undo steps: versioned, under 8 KB. */
  readonly saved: string;
  readonly table: Table;
  readonly rack: readonly Tile[];
  /** Whether the table differs from the start of the turn. */
  readonly touched: boolean;
  /** Whether Done would accept it. */
  readonly legal: boolean;
}

export interface BoardHandle {
  /** Lights the next simple play, or says that there is none. */
  hint(): void;
  reset(): void;
  /** Ends the running animation at once. */
  skip(): void;
  /** Shows again how the table came from `from` (by default `since`) to what it is now. */
  replay(from?: Table): void;
  /** Shows a sentence above the rack and reads it to screen readers. */
  say(text: string, tone?: "info" | "error"): void;
  /** Reads a sentence to screen readers only. */
  announce(text: string): void;
  showKeys(): void;
}

/** Tiles to light as the bulb does, for a page that gives hints of its own. */
export interface Lights {
  readonly rack?: readonly Tile[];
  readonly table?: readonly Tile[];
  /** Whole sets, named by their tiles. */
  readonly sets?: Table;
}

/**
 * The board fills its parent, which must have a definite height. Give it a new `key` for a new game,
 * puzzle or seat: it then starts afresh, without animation, and reads `saved` again.
 */
export interface BoardProps {
  /** When its tiles change, the board animates to them and starts a new turn. Compared by value. */
  position: Position;
  /** A table with a name keeps its arrangement when a new board shows it. */
  name?: string;
  /** The player's turn. Otherwise only the rack can be arranged, and moved tiles go back. */
  active: boolean;
  /** A turn is on its way to the server: the player's work stays in place, and the buttons wait. */
  busy?: boolean;
  /** Called with a legal table only; the board explains refusals itself. Without it there is no Done. */
  onDone?: (table: Table) => void;
  /** Called to draw or pass, after any confirmation. Without it there is no Draw. */
  onDraw?: () => void;
  /** When the turn's clock runs out, on `performance.now()`. A draw is not held back beyond it. */
  deadline?: number | null;
  /** Turns have been played, so the rack's order means nothing: with nothing `saved`, it is sorted. */
  underway?: boolean;
  /** Draw reads Pass. */
  poolEmpty?: boolean;
  /** An earlier `DraftReport.saved`, read once. Whatever no longer fits the position is ignored. */
  saved?: string | null;
  /** Called after each change to the table or the rack's order. */
  onDraft?: (report: DraftReport) => void;
  /** The table as the player last left it. Tiles laid or moved since are marked. */
  since?: Table | null;
  /** Rack tiles to mark as just drawn. */
  drawn?: readonly Tile[];
  /** Another player's unfinished table, shown in place of the position's while not `active`. */
  live?: Table | null;
  lights?: Lights | null;
  /** Replaces the bulb behind the H key. */
  onHint?: () => void;
  speed?: Speed;
  /** Where another player's tiles fly in from. By default, the top of the table. */
  origin?: () => Element | null;
  /** Called once for each new `position`, when its animation has ended or been skipped. */
  onSettled?: () => void;
  onEvent?: (event: BoardEvent) => void;
  /** "play" (default) has rack and buttons, "rack" no buttons, "table" neither. */
  show?: "play" | "rack" | "table";
  handle?: { current: BoardHandle | null };
  /** Shown above the rack while the board has nothing to say. */
  children?: ComponentChildren;
}
