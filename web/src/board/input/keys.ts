import type { Piece } from "../../draft/pieces";
import * as commands from "../commands";
import { aimFresh } from "../layout/board";
import type { Session } from "../session";
import { words } from "../words";
import { isInside, pieceAt, setAround, tailFrom, tapPiece, toggle } from "./select";
import { nudge, type Stop, walk, walkToFit } from "./walk";

type Action = (session: Session, piece: Piece | undefined) => unknown;

/** Acts on the hand or, if that is empty, on the focused tile. */
const withHand =
  (action: Action): Action =>
  (session, piece) =>
    (session.hand.length > 0 || (piece && session.hold([piece]))) && action(session, piece);

const onPiece =
  (action: (session: Session, piece: Piece) => unknown): Action =>
  (session, piece) =>
    piece && action(session, piece);

/** The keys that need no modifier, in the order in which they are listed. */
export const SHORTCUTS: readonly [key: string, name: () => string, action: Action][] = [
  ["A", () => words().keys.add, onPiece(toggle)],
  ["S", () => words().keys.set, onPiece((session, piece) => session.hold(setAround(session, piece)))],
  ["T", () => words().keys.tail, onPiece((session, piece) => session.hold(tailFrom(session, piece)))],
  ["N", () => words().keys.fresh, withHand((session) => session.drop(aimFresh(session.layout)))],
  ["G", () => words().keys.fit, withHand(walkToFit)],
  ["B", () => words().keys.back, withHand((session) => session.drop({ to: "rack", index: Infinity }))],
  ["F", () => words().done, commands.done],
  ["D", () => `${words().draw} / ${words().pass}`, commands.draw],
  ["Z", () => words().undo, commands.undoStep],
  ["Y", () => words().redo, commands.redoStep],
  ["R", () => words().reset, commands.resetTurn],
  ["7", () => words().byNumber, commands.sortByNumber],
  ["8", () => words().byColour, commands.sortByColour],
  ["9", () => words().gather, commands.gather],
  ["H", () => words().keys.hint, (session) => (session.props.onHint ?? (() => commands.hint(session)))()],
];

/** The letter or digit of a key; on a Hebrew or Korean layout, the one at that place on a Latin keyboard. */
function letterOf({ key, code }: KeyboardEvent): string {
  return /^[a-z0-9]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, "");
}

/** Keys that work wherever the focus is. */
function anywhere(session: Session, event: KeyboardEvent): (() => unknown) | undefined {
  const letter = letterOf(event);
  if (event.key === "?") return () => commands.listKeys(session);
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  if (letter === "Y" || (letter === "Z" && event.shiftKey)) return () => commands.redoStep(session);
  return letter === "Z" ? () => commands.undoStep(session) : undefined;
}

/** Letters work only while the focus is on the board, so that speech input cannot draw a tile by accident. */
function onBoard(session: Session, event: KeyboardEvent): (() => unknown) | undefined {
  const { key, target } = event;
  const piece = pieceAt(session, target);
  const stop: Stop | undefined = isInside(target, "[data-new-set]") ? "fresh" : piece;
  const inside = session.placement.root?.contains(target as Node);
  if (event.ctrlKey || event.metaKey) return undefined;
  if (piece && (key === "Enter" || key === " "))
    return () => event.repeat || tapPiece(session, piece, event.altKey);
  if (event.altKey) return undefined;
  if (piece && event.shiftKey && /^Arrow(Left|Right)$/.test(key)) {
    return () => nudge(session, piece, key === "ArrowLeft" ? -1 : 1);
  }
  const mayWalk = inside || (target === document.body && session.props.active);
  if (mayWalk && /^(Arrow|Home|End)/.test(key)) return () => walk(session, stop, key);
  const letter = key === "Backspace" || key === "Delete" ? "B" : letterOf(event);
  const action = inside && !event.repeat && SHORTCUTS.find(([shortcut]) => shortcut === letter)?.[2];
  return action ? () => action(session, piece) : undefined;
}

/** A tile that is laid gives the focus to its neighbour on the rack, ready for the next one. */
function keepFocus(session: Session, act: () => unknown): void {
  const { draft, hand, layout, cursor } = session;
  const [first = cursor] = hand;
  act();
  if (session.draft.blocks === draft.blocks || session.wantsFocus || !first) return;
  const rack = layout.rack.pieces;
  const left = (piece: Piece) => !session.draft.blocks.some(({ pieces }) => pieces.includes(piece));
  const at = rack.indexOf(first);
  session.wantsFocus = (at >= 0 && (rack.slice(at).find(left) ?? rack.findLast(left))) || first;
}

export function onKey(session: Session, event: KeyboardEvent): void {
  if (event.defaultPrevented || isInside(event.target, "input, textarea, select, dialog")) return;
  if (event.key === "Escape") {
    commands.takeDrawBack(session);
    session.placement.motion.skip();
    session.dragging = false;
    if (session.hand.length > 0) session.hold([]);
    return;
  }
  // A board that only shows a position leaves the keys to its page, unless a tile has the focus.
  if ((session.props.show ?? "play") !== "play" && !session.props.active && !pieceAt(session, event.target))
    return;
  const onFresh = isInside(event.target, "[data-new-set]") && (event.key === "Enter" || event.key === " ");
  const act = onFresh
    ? () => session.drop(aimFresh(session.layout))
    : (anywhere(session, event) ?? onBoard(session, event));
  if (!act) return;
  event.preventDefault();
  keepFocus(session, act);
}
