import { DEALT } from "../../rules/tiles";
import type { BoardProps } from "../props";
import { type Box, clamp, ROW_HEIGHT } from "./measures";
import { RACK_RIM, type Shelves, shelve } from "./shelves";

/** What the player's eyes and hands ask for. */
export interface Needs {
  /** The page's text size, where 16 px is 1. */
  readonly text: number;
  readonly largePrint: boolean;
  readonly steadyHands: boolean;
}

/**
 * The buttons flank the rack, or lie beneath it in one row or two. Where two rows are tight for their words,
 * Undo and Redo move down between Draw and Done.
 */
export type Buttons = "flanked" | "one-row" | "two-rows" | "tight-rows";

/** How the board's area is shared out. It is computed, not measured, so a drag never waits for layout. */
export interface Frame {
  readonly table: Box;
  /** The widths that a tile on the table may have, in pixels. Rather than go below, the table scrolls. */
  readonly smallest: number;
  readonly largest: number;
  readonly notice: Box;
  readonly rack: Box;
  readonly shelves: Shelves;
  readonly tools: Box;
  readonly turn: Box;
  readonly buttons: Buttons;
  /** Pixels between Draw and Done. */
  readonly drawGap: number;
  /** Text grows by this much on large screens, and shrinks where a very large one would leave no table. */
  readonly zoom: number;
}

const USUAL: Needs = { text: 1, largePrint: false, steadyHands: false };
const SMALLEST_TILE = { usual: 8, largePrint: 48 };
const LARGEST_TILE = 120;
const LARGE_PRINT_SCALE = 1.25;
const DRAW_GAP = { low: 6, usual: 12, steadyHands: 48 };
const KEY_HEIGHT = 38;
const KEY_GAP = 6;
const GAP = 8;
/** The largest tiles still leave a table of this many columns and rows. */
const FEWEST = { columns: 9, rows: 4 };

function buttonsFor(width: number, isWide: boolean, scale: number): Buttons {
  if (isWide) return "flanked";
  if (width >= 600 * scale) return "one-row";
  return scale === 1 || width >= 350 * scale ? "two-rows" : "tight-rows";
}

/** The boxes of the tools and of Draw and Done, within `box`. */
function buttonsBeneath(box: Box, buttons: Buttons, scale: number): [Box, Box] {
  const { x, y, width, height } = box;
  if (buttons === "one-row") {
    const tools = Math.min(380 * scale, width * 0.55);
    const turn = Math.min(320 * scale, width - tools - 3 * GAP);
    return [
      { ...box, width: tools },
      { ...box, x: x + width - turn, width: turn },
    ];
  }
  const key = Math.ceil(KEY_HEIGHT * scale);
  return [
    { ...box, height: key },
    { ...box, y: y + key + KEY_GAP, height: height - key - KEY_GAP },
  ];
}

export function frameFor(
  width: number,
  height: number,
  rackCount: number,
  show: BoardProps["show"] = "play",
  needs = USUAL,
): Frame {
  const low = height < 420 && width > height;
  // On a tablet's width, or with large text, buttons at its sides would cost the rack a third of its size.
  const leastWidth = low ? 640 : height < 560 ? 840 : 1240 * Math.max(1, needs.text);
  const isWide = width >= leastWidth && width > height;
  const isTablet = !isWide && width >= 720 && height >= 560;
  const room = Math.sqrt(width * height);
  const natural = clamp(room / 1000, isTablet ? 1.2 : 1, 1.5);
  const bearable = Math.max(LARGE_PRINT_SCALE, Math.min(width / 250, height / 300));
  const scale = Math.min(Math.max(natural, needs.text), bearable);
  const edge = width < 600 || low ? 6 : Math.round(16 * natural);
  const smallest = SMALLEST_TILE[needs.largePrint ? "largePrint" : "usual"];
  const drawGap = DRAW_GAP[needs.steadyHands ? "steadyHands" : low ? "low" : "usual"];

  const buttons = buttonsFor(width, isWide, scale);
  const flanked = show === "play" && buttons === "flanked";
  const [left, right] = (flanked ? (low ? [158, 112] : [184, 184]) : [0, 0]).map((side) => side * scale) as [
    number,
    number,
  ];
  const between = flanked ? (low ? 6 : 14) : 0;
  const twoRows = Math.ceil(KEY_HEIGHT * scale) + KEY_GAP + Math.max(46, Math.ceil(42 * scale));
  const beneath = show !== "play" || flanked ? 0 : buttons === "one-row" ? Math.round(48 * scale) : twoRows;

  const onRack = clamp(room / 11.3, Math.max(smallest, 40), LARGEST_TILE);
  const rackWidth = Math.min(width - 2 * (edge + between) - left - right, onRack * 18.5);
  const shelvesFor = (count: number) =>
    shelve(count, rackWidth, height * (low ? 0.36 : 0.28), [smallest, onRack]);
  const shelves = shelvesFor(rackCount);
  const rackHeight = show === "table" ? 0 : Math.round(shelves.rows * shelves.size * ROW_HEIGHT) + RACK_RIM;
  const bottom = height - edge - (beneath && beneath + GAP);
  const x = (width - rackWidth - left - right) / 2 - between;
  const rack = { x: x + left + between, y: bottom - rackHeight, width: rackWidth, height: rackHeight };
  const flank = (from: number, across: number, gap: number): Box => {
    const tall = 2 * Math.ceil((low ? KEY_HEIGHT : 46) * scale) + gap;
    return { x: from, y: bottom - tall, width: across, height: tall };
  };
  const [tools, turn] = flanked
    ? [flank(x, left, KEY_GAP), flank(rack.x + rackWidth + between, right, drawGap)]
    : buttonsBeneath({ ...rack, y: bottom + GAP, height: beneath }, buttons, scale);

  const line = Math.round((low ? 22 : needs.largePrint ? 42 : 36) * scale);
  const top = Math.min(rack.y - line, turn.y - 2);
  const table = { x: edge, y: 0, width: width - 2 * edge, height: Math.max(0, top) };
  const beside = flanked ? rack : table;
  const notice = { x: beside.x, y: rack.y - line, width: beside.width, height: line };

  const roomy = Math.min(
    table.width / (FEWEST.columns + 0.8),
    (height * 0.66) / FEWEST.rows / ROW_HEIGHT,
    shelvesFor(DEALT).size * 1.15,
  );
  const usual = clamp(room / 18.5, low ? 34 : 36, LARGEST_TILE);
  const largest = Math.floor(Math.max(smallest, clamp(roomy, usual, LARGEST_TILE)));
  const zoom = scale / needs.text;
  return { table, smallest, largest, notice, rack, shelves, tools, turn, buttons, drawGap, zoom };
}
