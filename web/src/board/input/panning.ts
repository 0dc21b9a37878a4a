/** Scrolls a zone by hand. The browser's own panning would take a shaky tap for a swipe, and end a drag. */
import type { Point } from "../layout/measures";
import { moved } from "../layout/scrolling";

/** Given how far the pointer has come from where it went down. */
export type Pan = (way: Point) => void;

/** On the rack a sideways swipe scrolls. On the table any swipe does, unless it `carries` a tile. */
export function panFor(target: EventTarget | null, way: Point, carries: boolean): Pan | undefined {
  const zone = (target as Element).closest<HTMLElement>("[data-scrolls]");
  if (!zone) return undefined;
  const isRack = zone.dataset.zone === "rack";
  if (carries && !(isRack && Math.abs(way.x) > 2 * Math.abs(way.y))) return undefined;
  const from = moved({ x: zone.scrollLeft, y: zone.scrollTop }, way);
  return ({ x, y }) => zone.scrollTo(from.x - x, isRack ? 0 : from.y - y);
}
