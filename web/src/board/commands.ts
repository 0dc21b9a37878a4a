/** What the buttons do. Keys and the page's own controls call the same functions. */

import { type Draft, rackOf, redo, reset, sortRack, undo } from "../draft/draft";
import { type Piece, pick, piecesOf, tableOf, tilesOf } from "../draft/pieces";
import { gatherSets } from "../draft/ready";
import { simplePlay } from "../rules/bulb";
import { judge } from "../rules/judge";
import { arrange } from "../rules/sets";
import { byColour, byNumber, type Table, type Tile } from "../rules/tiles";
import { explain, tileNames } from "../rules/wording";
import { confirm } from "../ui/confirm";
import { steadyHands } from "../ui/preferences";
import { DrawWait, waitBefore } from "./drawWait";
import { firstExplanation, type Tool } from "./explanations";
import type { BoardHandle } from "./props";
import { describeChange, type Session } from "./session";
import { words } from "./words";

const MENTION_MS = 8000;

const refusalOf = ({ position, blocks }: Draft) => judge(position, tableOf(blocks));

/** Whether an opening that is too low would do, with its jokers at the high end of their runs. */
function lacksOnlyHigherJokers(draft: Draft): boolean {
  const raised = draft.blocks.map(({ pieces }) => {
    const tiles = tilesOf(pieces);
    return pieces.every((piece) => draft.own.includes(piece)) ? (arrange(tiles, 0) ?? tiles) : tiles;
  });
  return refusalOf(draft)?.code === "opening_too_low" && !judge(draft.position, raised);
}

export function done(session: Session): void {
  if (!session.canPlay || !session.props.onDone) return;
  const { blocks } = session.draft;
  const refusal = refusalOf(session.draft);
  session.release();
  if (!refusal) session.props.onDone(tableOf(blocks));
  else if (lacksOnlyHigherJokers(session.draft))
    session.say(`${explain(refusal)} ${words().hint.raise}`, "error");
  else session.say(explain(refusal), "error", "index" in refusal ? blocks[refusal.index]?.key : undefined);
}

export async function draw(session: Session): Promise<void> {
  const { draft, props } = session;
  if (!session.canPlay || !props.onDraw) return;
  const { title, text, ...yes } = words().ask;
  if (!refusalOf(draft) && !(await confirm({ title, text, yes: props.poolEmpty ? yes.pass : yes.draw })))
    return;
  // The clock may have ended the turn while the question was open.
  if (!session.canPlay || session.draft.start !== draft.start) return;
  const ms = steadyHands.value ? waitBefore(session.props.deadline, performance.now()) : 0;
  if (ms === 0) return sendDraw(session);
  session.drawWait = new DrawWait(ms, () => sendDraw(session));
  session.notice = null;
  session.release();
  session.announce(`${props.poolEmpty ? words().passing : words().drawing} ${words().takeBack}: Esc.`);
}

function sendDraw(session: Session): void {
  const { draft } = session;
  session.endDrawWait();
  if (draft.blocks !== draft.start) session.change(reset(draft), "");
  session.release();
  session.props.onDraw?.();
}

export function takeDrawBack(session: Session): void {
  if (!session.drawWait) return;
  session.endDrawWait();
  session.announce(words().takenBack);
}

function stepHistory(session: Session, step: (draft: Draft) => Draft, name: string): void {
  const next = step(session.draft);
  if (!session.canPlay || next === session.draft) return;
  session.change(next, `${name} ${describeChange(session.draft.blocks, next.blocks)}`);
  session.emit("place");
}

export const undoStep = (session: Session): void =>
  session.drawWait ? takeDrawBack(session) : stepHistory(session, undo, `${words().undo}.`);
export const redoStep = (session: Session): void => stepHistory(session, redo, `${words().redo}.`);
export const resetTurn = (session: Session): void => stepHistory(session, reset, words().wasReset);

/** Says `text` for a while, without waiting for a move to clear it. */
function mention(session: Session, text: string): void {
  session.say(text);
  const { notice } = session;
  setTimeout(() => {
    if (session.notice === notice) session.notice = null;
    session.redraw();
  }, MENTION_MS);
}

function reorder(session: Session, tool: Tool, next: Draft): void {
  session.change(next, words().sorted);
  session.emit("sort");
  const explanation = firstExplanation(tool);
  if (explanation) mention(session, explanation);
}

export const sortByNumber = (session: Session): void =>
  reorder(session, "byNumber", sortRack(session.draft, byNumber));
export const sortByColour = (session: Session): void =>
  reorder(session, "byColour", sortRack(session.draft, byColour));

export function gather(session: Session): void {
  const next = gatherSets(session.draft);
  if (next === session.draft) session.say(`${firstExplanation("gather")} ${words().noSets}`.trim());
  else reorder(session, "gather", next);
}

function noHint({ draft, props }: Session): string {
  const { hint } = words();
  const refusal = refusalOf(draft);
  if (!refusal) return hint.noMore;
  if (refusal.code === "invalid_set") return hint.broken;
  if (!draft.position.opened) return hint.noOpening(draft.position.rules.opening_points);
  return props.poolEmpty ? hint.noneToPass : hint.none;
}

function litPieces(draft: Draft, tiles: readonly Tile[], laidToo: boolean): Piece[] {
  const laid = laidToo ? piecesOf(draft.blocks).filter((piece) => draft.own.includes(piece)) : [];
  return pick([...laid, ...rackOf(draft)], tiles);
}

export function hint(session: Session): void {
  const { draft } = session;
  if (session.drawWait) return;
  if (draft.position.rules.bulb === false) {
    session.say(words().hint.off);
    return;
  }
  const play = session.canPlay ? simplePlay(draft.position, tableOf(draft.blocks)) : null;
  session.release();
  session.hint = play && {
    pieces: draft.blocks[play.from ?? -1]?.pieces ?? litPieces(draft, play.tiles, play.kind === "reopen"),
    onto: draft.blocks[play.onto ?? -1]?.key,
  };
  if (play && lacksOnlyHigherJokers(draft)) session.say(words().hint.raise);
  else if (play) session.say(words().hint[play.kind]((play.sets ?? [play.tiles]).map(tileNames).join("; ")));
  else session.say(session.canPlay ? noHint(session) : words().notNow);
}

export function listKeys(session: Session, listing = true): void {
  session.listingKeys = listing;
  session.redraw();
}

function replay({ placement, props }: Session, from: Table | null | undefined = props.since): void {
  if (!from || !placement.layout) return;
  // A replay may span several players' turns, and is asked for by someone who wants a closer look.
  const speed = props.speed === "slow" || props.speed === "normal" ? "slow" : "normal";
  void placement.animateTurn(placement.rewind(from), { ...props, speed, origin: undefined });
}

export function handleFor(session: Session): BoardHandle {
  return {
    hint: () => hint(session),
    reset: () => resetTurn(session),
    skip: () => session.placement.motion.skip(),
    replay: (from) => replay(session, from),
    say: (text, tone) => session.say(text, tone),
    announce: (text) => session.announce(text),
    showKeys: () => listKeys(session),
  };
}
