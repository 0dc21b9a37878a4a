import { type Draft, isLocked, move, type Obstacle, rackOf } from "../draft/draft";
import { type Blocks, blockOf, type Piece, tilesOf } from "../draft/pieces";
import { isValid } from "../rules/sets";
import { without } from "../rules/tiles";
import { setName, tileNames } from "../rules/wording";
import type { DrawWait } from "./drawWait";
import { type Aim, aimAt, type BoardLayout, sameLayout } from "./layout/board";
import type { Point } from "./layout/measures";
import { type Area, Placement } from "./placement";
import type { BoardEvent, BoardProps } from "./props";
import { Turn } from "./turn";
import { words } from "./words";

export interface Notice {
  readonly text: string;
  readonly tone: "info" | "error";
  /** The key of the set that it is about. */
  readonly about?: number;
}

/** Sets on the table, named for a screen reader, that are not in `before`. */
export function describeChange(before: Blocks, after: Blocks): string {
  const known = new Set(before.map(({ pieces }) => tilesOf(pieces).join()));
  const sets = after.map(({ pieces }) => tilesOf(pieces)).filter((tiles) => !known.has(tiles.join()));
  return sets.map((tiles) => `${setName(tiles)}.`).join(" ");
}

/** The state of one board, and the few operations that drag, tap and keyboard all come down to. */
export class Session {
  readonly turn: Turn;
  readonly placement = new Placement();
  /** The pieces that are picked up. They stay where they are until they are dropped. */
  hand: readonly Piece[] = [];
  dragging = false;
  preview: BoardLayout | null = null;
  /** What the bulb lights. */
  hint: { readonly pieces: readonly Piece[]; readonly onto?: number } | null = null;
  notice: Notice | null = null;
  /** Says how many tiles are in hand, if several are. It covers the notice meanwhile. */
  handNotice: Notice | null = null;
  /** For screen readers. An object, so that the same words can be said twice. */
  spoken = { text: "" };
  /** The piece that last had the keyboard's focus, and the one that should get it after the next drawing. */
  cursor: Piece | null = null;
  wantsFocus: Piece | null = null;
  listingKeys = false;
  drawWait: DrawWait | null = null;
  noticeHeight = 0;
  redrawPreview = (): void => {};
  private aim: Aim | null = null;

  constructor(
    public props: BoardProps,
    readonly redraw: () => void,
  ) {
    this.turn = new Turn(props);
  }

  get draft(): Draft {
    return this.turn.draft;
  }

  get layout(): BoardLayout {
    return this.placement.layout;
  }

  get canPlay(): boolean {
    return this.props.active && !this.props.busy && !this.drawWait;
  }

  onRack(piece: Piece): boolean {
    return this.layout.rack.pieces.includes(piece);
  }

  /** Whether a piece on the table may be moved now. */
  mayTake(piece: Piece): boolean {
    return this.canPlay && !isLocked(this.draft, piece);
  }

  /** Takes in the page's props. A rack tile stays in hand while the table changes under it. */
  follow(props: BoardProps, area: Area): void {
    this.props = props;
    const layout = this.layout;
    if (this.turn.follow(props)) {
      this.endDrawWait();
      const rack = rackOf(this.draft);
      if (!this.hand.every((piece) => rack.includes(piece))) this.letGo();
      this.hint = null;
      if (this.notice?.tone !== "info" || this.turn.arrivedFrom) this.notice = null;
    }
    if (!props.active) this.endDrawWait();
    // Sets do not slide back down while the player is aiming at them.
    this.noticeHeight = Math.max(area.noticeHeight, this.hand.length > 0 ? this.noticeHeight : 0);
    this.placement.arrange(this.turn.blocks, this.draft, { ...area, noticeHeight: this.noticeHeight }, props);
    if (this.layout !== layout) this.aim = this.preview = null;
  }

  endDrawWait(): void {
    this.drawWait?.stop();
    this.drawWait = null;
  }

  emit(event: BoardEvent): void {
    this.props.onEvent?.(event);
  }

  announce(text: string): void {
    this.spoken = { text };
    this.redraw();
  }

  say(text: string, tone: Notice["tone"] = "info", about?: number): void {
    this.notice = { text, tone, about };
    this.handNotice = null;
    if (tone === "error") this.emit("refuse");
    this.redraw();
  }

  private refuse(obstacle: Obstacle | "notNow"): void {
    const points = this.draft.position.rules.opening_points;
    const isEnding = this.props.busy || this.drawWait;
    // A board that only shows a position has no turns to wait for.
    if (obstacle === "notNow" && (isEnding || (this.props.show ?? "play") !== "play")) return;
    this.say(obstacle === "locked" ? words().locked(points) : words()[obstacle], "error");
  }

  /** Picks pieces up in place of any in hand, or says why they cannot be. */
  hold(pieces: readonly Piece[]): boolean {
    const fromTable = pieces.filter((piece) => !this.onRack(piece));
    if (fromTable.length > 0 && !this.canPlay) this.refuse("notNow");
    else if (fromTable.some((piece) => isLocked(this.draft, piece))) this.refuse("locked");
    else {
      this.hand = pieces;
      this.handNotice = pieces.length > 1 ? { text: words().tilesInHand(pieces.length), tone: "info" } : null;
      // A refusal may cover the lowest row. One about a set stays, while that set is mended.
      if (this.notice?.tone === "error" && (this.handNotice || this.notice.about === undefined))
        this.notice = null;
      this.aim = this.preview = null;
      this.emit("pick");
      this.announce(pieces.length ? words().holding(tileNames(tilesOf(pieces))) : words().released);
      return true;
    }
    return false;
  }

  private letGo(): void {
    this.hand = [];
    this.handNotice = null;
    this.dragging = false;
    this.aim = this.preview = null;
  }

  release(): void {
    this.letGo();
    this.redraw();
  }

  /** What it would mean to drop the hand at a point of the board. */
  aimAt(point: Point, grabbed = 0): Aim | null {
    return aimAt(this.layout, point, this.hand, grabbed, this.placement.scrolled());
  }

  /** The bulb's tiles join its set wherever on it they land, and do not swap a joker out or split it. */
  private asHinted(aim: Aim | null): Aim | null {
    const { hint, hand } = this;
    if (aim?.to !== "set" || aim.key !== hint?.onto) return aim;
    return without(tilesOf(hand), tilesOf(hint.pieces)).length === 0 ? { ...aim, plain: true } : aim;
  }

  /** Previews a drop of the hand. */
  hover(wish: Aim | null): void {
    const aim = this.asHinted(wish);
    if (JSON.stringify(aim) === JSON.stringify(this.aim)) return;
    this.aim = aim;
    const allowed = aim && this.hand.length > 0 && (this.canPlay || aim.to === "rack");
    const preview = allowed ? this.placement.preview(this.draft, this.hand, aim) : null;
    if (sameLayout(preview, this.preview)) return;
    this.preview = preview;
    this.redrawPreview();
  }

  drop(wish: Aim | null): void {
    const { hand, draft } = this;
    const aim = this.asHinted(wish);
    this.release();
    if (!aim || hand.length === 0) return;
    const allowed = this.canPlay || (aim.to === "rack" && hand.every((piece) => this.onRack(piece)));
    const moved = allowed ? move(draft, hand, aim) : ({ obstacle: "notNow" } as const);
    if ("obstacle" in moved) this.refuse(moved.obstacle);
    else this.land(moved.draft, hand, aim);
  }

  private land(next: Draft, hand: readonly Piece[], aim: Aim): void {
    const { hint, notice, draft } = this;
    const first = hand[0] as Piece;
    if (next.blocks !== draft.blocks) this.placement.placeDrop(next.blocks, aim);
    const where =
      aim.to === "rack" ? words().onRack(tileNames(tilesOf(hand)), rackOf(next).indexOf(first) + 1) : "";
    this.change(next, `${where} ${describeChange(draft.blocks, next.blocks)}`);
    // The bulb stays lit while the player follows it.
    const lit = hint?.pieces.filter((piece) => !hand.includes(piece)) ?? [];
    if (hint && lit.length > 0 && lit.length + hand.length === hint.pieces.length && aim.to !== "rack") {
      this.hint = { ...hint, pieces: lit };
      this.notice = notice;
    }
    this.emit(isValid(tilesOf(blockOf(next.blocks, first)?.pieces ?? [])) ? "set" : "place");
  }

  /** Makes `next` the draft, and tells the page and screen readers. */
  change(next: Draft, spoken: string): void {
    if (next.blocks !== this.draft.blocks) this.hint = this.notice = null;
    this.turn.draft = next;
    this.letGo();
    this.announce(spoken.trim());
    this.props.onDraft?.(this.turn.report());
  }
}
