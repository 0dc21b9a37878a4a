import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { PastTurn } from "../../connection/protocol";
import { drew, gameView, laid } from "../../connection/samples";
import { Playback } from "./playback";

const round = [drew(0), laid(1, ["k10", "r10", "b10"]), drew(2)];

function playing(first: PastTurn[] = []) {
  const told: number[] = [];
  const game = gameView({ turns: first });
  const playback = new Playback(
    game,
    (seat) => seat === 0,
    (turn) => told.push(turn.seat),
  );
  playback.follow(game);
  return { playback, told };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("the player's turn shows at once, and each other turn waits for the one before", () => {
  const { playback, told } = playing();
  playback.follow(gameView({ turns: round }));
  expect(told).toEqual([0]);
  vi.advanceTimersByTime(2000);
  expect([told, playback.animating.value]).toEqual([[0, 1], true]);
  playback.settled(1);
  expect(playback.animating.value).toBe(true);
  playback.settled(2);
  vi.advanceTimersByTime(1000);
  expect([told, playback.shown.value]).toEqual([[0, 1, 2], 3]);
});

test("a board that never settles does not hold the game up", () => {
  const { playback } = playing();
  playback.follow(gameView({ turns: round }));
  vi.runAllTimers();
  expect(playback.shown.value).toBe(3);
});

test("a reload and a long absence go straight to the present", () => {
  expect(playing(round).playback.shown.value).toBe(3);
  const { playback, told } = playing();
  playback.follow(gameView({ turns: [...round, ...round] }));
  expect([told, playback.shown.value]).toEqual([[], 6]);
});

test("computers that lead a new game are still shown moving", () => {
  const { playback, told } = playing([drew(1), drew(2)]);
  expect(playback.shown.value).toBe(0);
  vi.runAllTimers();
  expect(told).toEqual([1, 2]);
});

/** The milliseconds until the first computer's move is shown, which the server calls hard. */
function waitForHardMove(turns: PastTurn[]): number {
  const { playback } = playing();
  const start = performance.now();
  playback.follow(
    gameView({ turns, tile_counts: [9, 9, 9, 9], manners: [{ turn: 1, pause_ms: 600, reaction: null }] }),
  );
  vi.advanceTimersToNextTimer();
  expect(playback.shown.value).toBe(2);
  return performance.now() - start;
}

test("a computer pauses over a hard move, unless the round is long already", () => {
  const lays = [1, 2, 3].map((seat) => laid(seat, ["k10", "r10", "b10"]));
  expect(waitForHardMove(round) - waitForHardMove([drew(0), ...lays])).toBe(600);
});
