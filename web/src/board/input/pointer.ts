import type { Piece } from "../../draft/pieces";
import { steadyHands } from "../../ui/preferences";
import { isRepeatedPress, WOBBLE_PX } from "../../ui/steadyPresses";
import { type Aim, aimFresh } from "../layout/board";
import { type Place, type Point, TILE_HEIGHT } from "../layout/measures";
import { isOnWood } from "../layout/rack";
import { moved } from "../layout/scrolling";
import type { Session } from "../session";
import { type Pan, panFor } from "./panning";
import { aimOn, isInside, pieceAt, setAround, tailFrom, tapPiece, toggle } from "./select";

interface Press {
  readonly down: PointerEvent;
  readonly touch: boolean;
  /** The board's corner in the window. */
  readonly corner: Point;
  readonly start: Point;
  readonly piece: Piece | undefined;
  /** Set when the press takes several tiles: by a handle, with Shift, or by a long touch. */
  several?: readonly Piece[];
  /** From the pointer to the corner of the carried tiles, once they are dragged. */
  carry?: Place;
  pan?: Pan;
  hasStrayed?: boolean;
  last: Point & { readonly time: number; readonly speed: number };
}

/** Pixels that a pointer may wander in a tap. */
const SLOP = { mouse: 4, touch: 15 };
/** In pixels a millisecond. A slower pointer, or one that rests, is taking aim. */
const AIMING_SPEED = 0.35;
const REST_MS = 50;
const LONG_PRESS_MS = { usual: 550, steadyHands: 1500 };
const ZONES = "[data-zone]";

/** Mouse, pen and finger, through one path. Nothing changes until the pointer is lifted, so no mishap loses a tile. */
export class Pointer {
  /** The layer that carries dragged tiles. It is moved directly, without drawing the board again. */
  readonly ghost = { current: null as HTMLDivElement | null };
  private press: Press | null = null;
  private timer = 0;
  private liftedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly session: Session) {}

  /** Listens until the signal is aborted. */
  attach(root: HTMLElement, signal: AbortSignal): void {
    const options = { signal };
    root.addEventListener("pointerdown", (event) => this.down(event), options);
    root.addEventListener("click", (event) => this.click(event), options);
    root.addEventListener("contextmenu", (event) => this.press && event.preventDefault(), options);
    // Despite touch-action, Chromium takes a quick drag for a fling, and swallows the next tap to stop it.
    const claim = (event: TouchEvent) =>
      isInside(event.target, ZONES) && event.cancelable && event.preventDefault();
    root.addEventListener("touchmove", claim, { signal, passive: false });
    window.addEventListener("pointermove", (event) => this.move(event), options);
    window.addEventListener("pointerup", (event) => this.up(event), options);
    window.addEventListener("pointercancel", (event) => this.owns(event) && this.cancel(), options);
    window.addEventListener("blur", () => this.cancel(), options);
    window.addEventListener("resize", () => this.cancel(), options);
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  private owns(event: PointerEvent): boolean {
    return this.press?.down.pointerId === event.pointerId;
  }

  private point(event: MouseEvent): Point {
    // Measuring would make the browser restyle in mid-frame, so a press measures only once.
    const corner = this.press?.corner ?? this.session.placement.corner();
    return { x: event.clientX - corner.x, y: event.clientY - corner.y };
  }

  private down(event: PointerEvent): void {
    const { session } = this;
    if (!event.isPrimary || event.button !== 0 || !isInside(event.target, ZONES)) return;
    this.cancel();
    const piece = pieceAt(session, event.target);
    if (session.canPlay || isInside(event.target, '[data-zone="table"]')) session.placement.motion.skip();
    const touch = event.pointerType !== "mouse";
    const [corner, start] = [session.placement.corner(), this.point(event)];
    const last = { ...start, time: event.timeStamp, speed: 0 };
    const press: Press = { down: event, touch, corner, start, piece, last };
    this.press = press;
    if (!piece) return;
    if (isInside(event.target, "[data-grip]")) press.several = setAround(session, piece);
    else if (event.shiftKey) press.several = tailFrom(session, piece);
    else if (touch && session.hand.length === 0) {
      const ms = LONG_PRESS_MS[steadyHands.value ? "steadyHands" : "usual"];
      this.timer = window.setTimeout(() => this.longPress(press, piece), ms);
    }
  }

  private longPress(press: Press, piece: Piece): void {
    press.several = tailFrom(this.session, piece);
    if (!this.session.hold(press.several)) this.press = null;
  }

  private move(event: PointerEvent): void {
    const { press, session } = this;
    if (!press) {
      if (event.pointerType === "mouse" && session.hand.length > 0) session.hover(this.tapAim(event));
      return;
    }
    if (!this.owns(event)) return;
    const point = this.point(event);
    const way = moved(point, press.start, -1);
    const slop = steadyHands.value ? WOBBLE_PX : SLOP[press.touch ? "touch" : "mouse"];
    if (!press.hasStrayed && Math.hypot(way.x, way.y) > slop) this.stray(press, way);
    press.pan?.(way);
    if (!press.carry || !session.dragging) return;
    const transform = `translate3d(${point.x + press.carry.x}px, ${point.y + press.carry.y}px, 0)`;
    this.ghost.current?.style.setProperty("transform", transform);
    this.previewWhenSlow(event, point, press);
  }

  /** A tile on its way elsewhere does not stir up every set that it passes. */
  private previewWhenSlow(event: PointerEvent, point: Point, press: Press): void {
    const { x, y, time, speed } = press.last;
    const now = Math.hypot(point.x - x, point.y - y) / Math.max(1, event.timeStamp - time);
    press.last = { ...point, time: event.timeStamp, speed: (speed + now) / 2 };
    const preview = () => this.session.dragging && this.session.hover(this.dragAim(event, point, press));
    clearTimeout(this.timer);
    if (press.last.speed < AIMING_SPEED) preview();
    else this.timer = window.setTimeout(preview, REST_MS);
    if (press.last.speed > 2 * AIMING_SPEED) this.session.hover(null);
  }

  /** The press is no tap: it scrolls, or it drags. */
  private stray(press: Press, way: Point): void {
    const { session } = this;
    const { piece, down } = press;
    clearTimeout(this.timer);
    press.hasStrayed = true;
    // A full table has little felt but that of the handles.
    const isOnTile = isInside(down.target, "[data-piece]");
    const mayLift = piece && (session.onRack(piece) || (isOnTile && session.mayTake(piece)));
    const isHeld = piece && session.hand.includes(piece);
    if (!isHeld) press.pan = panFor(down.target, way, Boolean(mayLift));
    if (piece && !press.pan) this.lift(press, piece);
  }

  private lift(press: Press, piece: Piece): void {
    const { session } = this;
    const hand = press.several ?? (session.hand.includes(piece) ? session.hand : [piece]);
    const home = session.layout.places.get(piece);
    if (!home || !session.hold(hand)) {
      this.press = null;
      return;
    }
    const place = moved(home, session.placement.scrolled()[session.onRack(piece) ? "rack" : "table"], -1);
    const size = session.layout.frame.shelves.size;
    const scale = size / place.size;
    // A finger would hide what it carries, so the tiles ride above it.
    const y = press.touch ? -size * (TILE_HEIGHT + 0.35) : (place.y - press.start.y) * scale;
    press.carry = { x: (place.x - press.start.x) * scale - hand.indexOf(piece) * size, y, size };
    session.dragging = true;
  }

  private dragAim(event: PointerEvent, point: Point, { carry }: Press): Aim | null {
    const grabbed = carry ? Math.floor(-carry.x / carry.size) : 0;
    const aim = this.session.aimAt(point, grabbed);
    return aim?.to === "set" && event.altKey ? { ...aim, plain: true } : aim;
  }

  /** Browsers pull a finger's tap onto the nearest button, so only its place tells whether it met the rack's wood. */
  private missesTiles(event: MouseEvent): boolean {
    const { rack, frame } = this.session.layout;
    const scrolled = this.session.placement.scrolled().rack;
    return event.type.startsWith("pointer") && isOnWood(rack, frame, this.point(event), scrolled);
  }

  /** Where a tap would put the hand; null if it would select instead. */
  private tapAim(event: MouseEvent): Aim | null {
    const { session } = this;
    if (!isInside(event.target, ZONES) || event.ctrlKey || event.metaKey || event.shiftKey) return null;
    if (isInside(event.target, "[data-new-set]")) return aimFresh(session.layout);
    const piece = pieceAt(session, event.target);
    const isOnPiece = piece && isInside(event.target, "[data-piece]") && !this.missesTiles(event);
    if (isOnPiece) return aimOn(session, piece);
    const isOwnHandle = piece && !this.missesTiles(event) && session.hand.includes(piece);
    return isOwnHandle ? null : session.aimAt(this.point(event));
  }

  private up(event: PointerEvent): void {
    if (!this.owns(event)) return;
    this.move(event);
    const { press } = this;
    this.press = null;
    this.liftedAt = event.timeStamp;
    clearTimeout(this.timer);
    if (!press || press.pan) return;
    if (press.carry) this.putDown(event, press, press.carry);
    // A tap is meant for where it began, wherever it has wobbled to.
    else if (!isRepeatedPress()) this.tap(press.hasStrayed ? event : press.down, press);
  }

  private putDown(event: PointerEvent, press: Press, carry: Place): void {
    const { session } = this;
    if (!session.dragging) return;
    const point = this.point(event);
    const aim = this.dragAim(event, point, press);
    const first = moved(
      moved(carry, point),
      session.placement.scrolled()[aim?.to === "rack" ? "rack" : "table"],
    );
    const held = (at: number) => ({ ...first, x: first.x + at * carry.size });
    session.placement.motion.startFrom(new Map(session.hand.map((piece, at) => [piece, held(at)])));
    session.drop(aim);
  }

  private tap(event: MouseEvent, { piece, several }: Pick<Press, "piece" | "several">): void {
    const { session } = this;
    const byHandle = isInside(event.target, "[data-grip]");
    const putsBack = byHandle && several?.every((held) => session.hand.includes(held));
    // A long press has just filled the hand, and its end is no tap.
    const isBesideTiles = byHandle || !piece || (!several && this.missesTiles(event));
    const aim = session.hand.length > 0 && isBesideTiles && !putsBack ? this.tapAim(event) : null;
    if (aim) session.drop(aim);
    else if (several) session.hold(putsBack ? [] : several);
    else if (piece && (event.ctrlKey || event.metaKey)) toggle(session, piece);
    else if (piece) tapPiece(session, piece, event.altKey);
  }

  /** A click that no pointer led up to comes from a screen reader or a switch. */
  private click(event: MouseEvent): void {
    const byPointer = event.detail > 0 && (event.timeStamp - this.liftedAt < 1000 || "pointerType" in event);
    if (!byPointer && isInside(event.target, ZONES))
      this.tap(event, { piece: pieceAt(this.session, event.target) });
  }

  cancel(): void {
    clearTimeout(this.timer);
    if (this.press?.carry) this.session.release();
    this.press = null;
  }
}
