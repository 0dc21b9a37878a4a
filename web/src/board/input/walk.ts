/** Moves the keyboard's focus over table and rack, and tiles along with it. */
import { move } from "../../draft/draft";
import { blockOf, type Piece, tilesOf } from "../../draft/pieces";
import { isValid } from "../../rules/sets";
import { isJoker } from "../../rules/tiles";
import { type Aim, aimFresh } from "../layout/board";
import { placeOn } from "../layout/grid";
import type { Place } from "../layout/measures";
import type { Session } from "../session";
import { words } from "../words";
import { aimOn } from "./select";

/** A piece, or the spot that starts a new set. */
export type Stop = Piece | "fresh";

function stops({ layout, props }: Session): [Stop, Place][] {
  const all: [Stop, Place][] = [...layout.places];
  if (props.active) all.push(["fresh", placeOn(layout.table, layout.table.fresh)]);
  return all.sort(([, a], [, b]) => a.y - b.y || a.x - b.x);
}

export function focusOn(session: Session, stop: Stop | undefined): void {
  if (!stop) return;
  const { placement } = session;
  const element =
    stop === "fresh" ? placement.root?.querySelector<HTMLElement>("[data-new-set]") : placement.element(stop);
  element?.focus({ preventScroll: true });
  session.hover(stop === "fresh" ? aimFresh(session.layout) : aimOn(session, stop));
}

function across(all: [Stop, Place][], here: Place, step: number): Stop | undefined {
  const beyond = all.filter(([, place]) => (place.y - here.y) * step > 0);
  const distance = ({ x, y }: Place) => Math.abs(y - here.y) * 1000 + Math.abs(x - here.x);
  return beyond.sort(([, a], [, b]) => distance(a) - distance(b))[0]?.[0];
}

export function walk(session: Session, from: Stop | undefined, key: string): void {
  const all = stops(session);
  const at = all.findIndex(([stop]) => stop === from);
  const here = all[at]?.[1];
  const row = all.filter(([, place]) => place.y === here?.y);
  const ways: Record<string, (place: Place) => Stop | undefined> = {
    ArrowLeft: () => all.at(at - 1)?.[0],
    ArrowRight: () => all[(at + 1) % all.length]?.[0],
    ArrowUp: (place) => across(all, place, -1),
    ArrowDown: (place) => across(all, place, 1),
    Home: () => row[0]?.[0],
    End: () => row.at(-1)?.[0],
  };
  focusOn(session, here ? ways[key]?.(here) : (session.layout.rack.pieces[0] ?? all[0]?.[0]));
}

/** The tile in each set on which the hand would land well. The set that the bulb lights comes first. */
function fits(session: Session): Piece[] {
  const { draft, hand, hint } = session;
  const litFirst = draft.blocks.toSorted(
    (a, b) => Number(b.key === hint?.onto) - Number(a.key === hint?.onto),
  );
  const valid = (pieces: readonly Piece[] = []) => isValid(tilesOf(pieces));
  return litFirst.flatMap(({ key, pieces }) => {
    const moved = move(draft, hand, { to: "set", key, at: pieces.length });
    if (!("draft" in moved) || pieces.some((piece) => hand.includes(piece))) return [];
    const landing = pieces.findLast(({ tile }) => isJoker(tile) === (moved.effect === "swap")) ?? pieces[0];
    return landing && valid(blockOf(moved.draft.blocks, hand[0] as Piece)?.pieces) ? [landing] : [];
  });
}

export function walkToFit(session: Session, from: Stop | undefined): void {
  const options = fits(session);
  if (options.length === 0) session.say(words().fitsNowhere);
  else focusOn(session, options[(options.indexOf(from as Piece) + 1) % options.length]);
}

/** Shifts a piece one place along the rack, or along its set. A joker in a run changes ends. */
export function nudge(session: Session, piece: Piece, step: 1 | -1): void {
  const block = blockOf(session.layout.table.blocks, piece);
  const row = block?.pieces ?? session.layout.rack.pieces;
  const gap = Math.max(0, row.indexOf(piece) + (step > 0 ? 2 : -1));
  const at = isValid(tilesOf(row)) ? Math.max(0, step * row.length) : gap;
  const aim: Aim = block ? { to: "set", key: block.key, at } : { to: "rack", index: gap };
  if (session.hold([piece])) session.drop(aim);
  session.wantsFocus = piece;
}
