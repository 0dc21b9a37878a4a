/** What the coach says about a turn, a lesson and a game. */
import type { GameReview, ReviewedTurn, TaughtPlay, TurnEstimate } from "../../connection/protocol";
import { isOnlyOwnSeat, seatName } from "../../game/names";
import { words as gameWords } from "../../game/words";
import { words } from "./words";

/** The seat's name, or null where the coach may say "you". */
function subject({ players }: GameReview, seat: number): string | null {
  return isOnlyOwnSeat(players, seat) ? null : seatName(players, seat);
}

export function describeAction({ laid, drawn, timed_out, finding }: ReviewedTurn): string {
  const say = gameWords();
  if (finding === "resigned") return say.resigned;
  const action =
    laid.length > 0 ? say.laid(laid.length) : drawn.length > 0 ? say.drew(drawn.length) : say.passed;
  return timed_out ? `${action} (${say.timedOut})` : action;
}

export function lessonOf(review: GameReview, seat: number, { goal, pattern, laid }: TaughtPlay): string {
  const { could, means } = words();
  return could[goal](subject(review, seat), means[pattern], laid.length);
}

export function praiseOf(review: GameReview, seat: number, { goal, pattern, laid }: TaughtPlay): string {
  const { did, means } = words();
  return did[goal](subject(review, seat), means[pattern], laid.length);
}

export function factOf(review: GameReview, { seat, finding, playable, laid }: ReviewedTurn): string {
  const say = words();
  const name = subject(review, seat);
  return {
    went_out: gameWords().call,
    missed_win: name === null ? say.youMissedWin : say.missedWin(name),
    could_open: name === null ? say.youCouldOpen : say.couldOpen(name),
    more_tiles: say.moreTiles(playable.length - laid.length),
    most_tiles: say.mostTiles,
    no_move: say.noMove,
    resigned: "",
  }[finding];
}

export function verdictOf(turn: ReviewedTurn, estimate: TurnEstimate): string {
  const say = words();
  if (estimate.is_clear) {
    const laying = turn.laid.length > 0 ? say.betterToLay : say.betterToPlay;
    const better = estimate.rival.length > 0 ? laying : say.betterToHold;
    const verdict = better(Math.round(estimate.loss), Math.round(estimate.margin));
    return estimate.rival.length < turn.laid.length ? `${verdict} ${say.takesSkill}` : verdict;
  }
  const heldBack = turn.finding === "more_tiles" || turn.finding === "could_open";
  return heldBack ? `${say.noLoss} ${say.holding}` : say.noLoss;
}

export function resultOf({ players, winner }: GameReview): string {
  return isOnlyOwnSeat(players, winner) ? gameWords().youWin : gameWords().wins(seatName(players, winner));
}

/** Says so if the game was given up, and not played to its end. */
export function endingOf({ turns }: GameReview): string {
  return turns.at(-1)?.finding === "resigned" ? gameWords().endings.resigned : "";
}
