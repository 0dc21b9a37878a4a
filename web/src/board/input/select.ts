/** What a tap or a key on a tile means, given what is in hand. */
import { move } from "../../draft/draft";
import { blockOf, type Piece, tilesOf } from "../../draft/pieces";
import { belongTogether } from "../../rules/sets";
import type { Aim } from "../layout/board";
import type { Session } from "../session";

/** The piece under an element, or the first of the set whose handle it is. */
export function pieceAt(session: Session, target: EventTarget | null): Piece | undefined {
  const { piece, grip } =
    (target as Element | null)?.closest?.<HTMLElement>("[data-piece], [data-grip]")?.dataset ?? {};
  return [...session.layout.places.keys()].find(({ id }) => String(id) === (piece ?? grip));
}

export const isInside = (target: EventTarget | null, selector: string): boolean =>
  Boolean((target as Element | null)?.closest?.(selector));

/** The set on the table, or the ready set on the rack, that a piece is in. */
export function setAround({ layout }: Session, piece: Piece): readonly Piece[] {
  return (
    blockOf(layout.table.blocks, piece)?.pieces ??
    layout.rack.ready.find((set) => set.includes(piece)) ?? [piece]
  );
}

/** On the table, a piece and those to its right. On the rack, its whole ready set. */
export function tailFrom(session: Session, piece: Piece): readonly Piece[] {
  const set = setAround(session, piece);
  return session.onRack(piece) ? set : set.slice(set.indexOf(piece));
}

export function toggle(session: Session, piece: Piece): void {
  const { hand } = session;
  session.hold(hand.includes(piece) ? hand.filter((held) => held !== piece) : [...hand, piece]);
}

/** Where the hand goes if it is put down on `piece`; null if a tap there selects instead. */
export function aimOn(session: Session, piece: Piece): Aim | null {
  const { hand, layout, draft } = session;
  if (hand.length === 0 || hand.includes(piece)) return null;
  const block = blockOf(layout.table.blocks, piece);
  if (!block) {
    const back: Aim = { to: "rack", index: layout.rack.pieces.indexOf(piece) };
    return hand.every((held) => session.onRack(held)) || "obstacle" in move(draft, hand, back) ? null : back;
  }
  const place = block.pieces.indexOf(piece);
  const from = block.pieces.indexOf(hand[0] as Piece);
  // Within its own set a tile passes the one that is tapped.
  const aim: Aim = { to: "set", key: block.key, at: place + (from > place ? 0.25 : 0.5) };
  const moved = from >= 0 && move(draft, hand, aim);
  return moved && "draft" in moved && moved.draft === draft ? null : aim;
}

/** Puts the hand down on `piece`, or else picks it up: as well, if they could share a set, or instead. */
export function tapPiece(session: Session, piece: Piece, plain = false): void {
  const { hand } = session;
  const aim = aimOn(session, piece);
  if (aim) session.drop(aim.to === "set" ? { ...aim, plain } : aim);
  else if (hand.includes(piece)) toggle(session, piece);
  else if (hand.length > 0 && !session.onRack(piece)) {
    const set = setAround(session, piece);
    const ends = [...hand, piece].map((held) => set.indexOf(held)).filter((at) => at >= 0);
    const stretch = set.slice(Math.min(...ends), Math.max(...ends) + 1);
    session.hold([...new Set([...stretch, ...hand])]);
  } else session.hold(belongTogether(tilesOf([...hand, piece])) ? [...hand, piece] : [piece]);
}
