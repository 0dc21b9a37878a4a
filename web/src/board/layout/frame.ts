import { DEALT } from "../../rules/tiles";
import type { BoardProps } from "../props";
import { type Box, clamp, ROW_HEIGHT } from "./measures";

export interface Shelves {
  readonly size: number;
  readonly rows: number;
  readonly columns: number;
}

/** How the board's area is shared out. It is computed, not measured, so a drag never waits for layout. */
export interface Frame {
  readonly table: Box;
  /** The widest that a tile on the table may be, in pixels. */
  readonly largest: number;
  readonly notice: Box;
  readonly rack: Box;
  readonly shelves: Shelves;
  readonly tools: Box;
  readonly turn: Box;
  /** Whether the buttons flank the rack, rather than lie beneath it. */
  readonly flanked: boolean;
  /** Buttons and text grow by this much on large screens. */
  readonly zoom: number;
}

/** Columns kept free on each shelf for the gaps around ready sets. */
const SLACK = 1.2;
export const RACK_RIM = 7;
const GAP = 8;

/** The fewest shelves on which tiles are nearly full size, or else those on which they are largest. */
function shelve(count: number, width: number, height: number, largest: number): Shelves {
  const options = [1, 2, 3, 4, 5, 6].map((rows) => {
    const columns = Math.ceil(Math.max(count, DEALT) / rows) + SLACK;
    const size = Math.max(8, Math.floor(Math.min(largest, width / columns, height / rows / ROW_HEIGHT)));
    return { size, rows, columns: Math.max(columns, Math.min(width / size, columns + 2)) };
  });
  return (
    options.find(({ size }) => size >= largest * 0.72) ?? options.reduce((a, b) => (b.size > a.size ? b : a))
  );
}

function buttonsBeneath(x: number, y: number, width: number, height: number): [Box, Box] {
  if (height < 80) {
    const tools = Math.min(380, width * 0.55);
    const turn = Math.min(320, width - tools - 2 * GAP);
    return [
      { x, y, width: tools, height },
      { x: x + width - turn, y, width: turn, height },
    ];
  }
  return [
    { x, y, width, height: 38 },
    { x, y: y + 44, width, height: height - 44 },
  ];
}

export function frameFor(
  width: number,
  height: number,
  rackCount: number,
  show: BoardProps["show"] = "play",
): Frame {
  const low = height < 420 && width > height;
  const largest = Math.floor(clamp(Math.sqrt((width * height) / 340), low ? 34 : 36, 88));
  const zoom = clamp(largest / 54, 1, 1.5);
  const edge = width < 600 || low ? 6 : Math.round(16 * zoom);
  const flanked = show === "play" && width >= 640 && width > height;
  const [left, right] = flanked ? (low ? [146, 112] : [184 * zoom, 184 * zoom]) : [0, 0];
  const between = flanked ? (low ? 6 : 14) : 0;
  const beneath = show === "play" && !flanked ? (width < 600 ? 90 : 48) : 0;

  const rackWidth = Math.min(width - 2 * (edge + between) - left - right, largest * 21);
  const shelves = shelve(rackCount, rackWidth - 2 * RACK_RIM, height * (low ? 0.36 : 0.28), largest * 1.14);
  const rackHeight = show === "table" ? 0 : Math.round(shelves.rows * shelves.size * ROW_HEIGHT) + RACK_RIM;
  const buttons = flanked ? (low ? 78 : 100 * zoom) : 0;
  const bottom = height - edge - (beneath && beneath + GAP);
  const x = (width - rackWidth - left - right) / 2 - between;
  const rack = { x: x + left + between, y: bottom - rackHeight, width: rackWidth, height: rackHeight };
  const [tools, turn] = flanked
    ? [
        { x, y: bottom - buttons, width: left, height: buttons },
        { x: rack.x + rackWidth + between, y: bottom - buttons, width: right, height: buttons },
      ]
    : buttonsBeneath(rack.x, bottom + GAP, rackWidth, beneath);

  const line = low ? 22 : Math.round(36 * zoom);
  const top = Math.min(rack.y - line, bottom - buttons - 2);
  const table = { x: edge, y: 0, width: width - 2 * edge, height: Math.max(0, top) };
  const notice = {
    x: flanked ? rack.x : edge,
    y: rack.y - line,
    width: flanked ? rackWidth : table.width,
    height: line,
  };
  return { table, largest, notice, rack, shelves, tools, turn, flanked, zoom };
}
