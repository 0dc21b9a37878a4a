/** What the coach says about a turn: first the fact, then the estimate. */
import type { GameReview, ReviewedTurn, TurnEstimate } from "../../connection/protocol";
import { isOnlyOwnSeat, seatName } from "../../game/names";
import { words as gameWords } from "../../game/words";
import { words } from "./words";

export function describeAction({ laid, drawn, timed_out, finding }: ReviewedTurn): string {
  const say = gameWords();
  if (finding === "resigned") return say.resigned;
  const action =
    laid.length > 0 ? say.laid(laid.length) : drawn.length > 0 ? say.drew(drawn.length) : say.passed;
  return timed_out ? `${action} (${say.timedOut})` : action;
}

export function factOf({ players }: GameReview, { seat, finding, playable, laid }: ReviewedTurn): string {
  const say = words();
  const isYou = isOnlyOwnSeat(players, seat) && !players[seat]?.name;
  const name = seatName(players, seat);
  return {
    went_out: gameWords().call,
    missed_win: isYou ? say.youMissedWin : say.missedWin(name),
    could_open: isYou ? say.youCouldOpen : say.couldOpen(name),
    more_tiles: say.moreTiles(playable.length - laid.length),
    most_tiles: say.mostTiles,
    no_move: say.noMove,
    resigned: "",
  }[finding];
}

export function verdictOf(turn: ReviewedTurn, estimate: TurnEstimate | undefined): string {
  const say = words();
  if (estimate?.is_clear) {
    const laying = turn.laid.length > 0 ? say.betterToLay : say.betterToPlay;
    const better = estimate.rival.length > 0 ? laying : say.betterToHold;
    const verdict = better(Math.round(estimate.loss), Math.round(estimate.margin));
    return estimate.rival.length < turn.laid.length ? `${verdict} ${say.takesSkill}` : verdict;
  }
  const heldBack = turn.finding === "more_tiles" || turn.finding === "could_open";
  return [estimate && say.noLoss, heldBack && say.holding].filter(Boolean).join(" ");
}

export function resultOf({ players, winner }: GameReview): string {
  return isOnlyOwnSeat(players, winner) ? gameWords().youWin : gameWords().wins(seatName(players, winner));
}
