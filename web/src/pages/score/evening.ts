/** One evening's score sheet as a value, and each way in which it changes. */
import type { SheetLink, TableRules } from "../../connection/protocol";
import { isTaken } from "../../game/people/nickname";
import { type GameEntry, type ScoredGame, type ScoringRules, scoreEntry } from "../../rules/scoring";
import { draftOf, entryOf, type GameDraft, gapIn, newDraft, reseated } from "../../sheet/draft";

export const MOST_PLAYERS = 6;
export const MOST_GAMES = 300;

export interface Player {
  readonly id: string;
  readonly name: string;
  /** They keep their column, and are in no further game. */
  readonly hasLeft?: boolean;
}

/** It has its own seats and rules, so that it keeps its scores when the evening's change. */
export interface Game {
  readonly id: string;
  /** The ids of those who played, in the order of play. */
  readonly seats: readonly string[];
  readonly rules: ScoringRules;
  readonly entry: GameEntry;
}

export interface Evening {
  readonly id: string;
  /** In milliseconds. */
  readonly begunAt: number;
  /** Rises with each change that a shared link shows. */
  readonly revision: number;
  readonly players: readonly Player[];
  readonly rules: TableRules;
  /** The timer's, once somebody has chosen it. */
  readonly seconds: number | null;
  readonly games: readonly Game[];
  /** The next game, with a rack for each of `atTable`. */
  readonly draft: GameDraft;
  readonly share: SheetLink | null;
}

export const idsOf = (players: readonly Player[]): string[] => players.map(({ id }) => id);
export const namesOf = (players: readonly Player[]): string[] => players.map(({ name }) => name);
export const atTable = ({ players }: Evening): Player[] => players.filter(({ hasLeft }) => !hasLeft);

/** More than four can only be playing with the large set. */
export function rulesAtTable({ rules, players }: Evening): TableRules {
  return { ...rules, large_set: rules.large_set || players.length > 4 };
}

export const isBlank = ({ games, draft, share }: Evening): boolean =>
  games.length === 0 && draft.winner === null && !share;

export function newEvening(id: string, begunAt: number, players: Player[], rules: TableRules): Evening {
  const draft = newDraft(players.length);
  return { id, begunAt, revision: 0, players, rules, seconds: null, games: [], draft, share: null };
}

/** With a score for each of `players`. */
export function scoredGames({ players, games }: Evening): ScoredGame[] {
  return games.map(({ seats, entry, rules }) => {
    const { winner, scores } = scoreEntry(entry, rules);
    return {
      winner: players.findIndex(({ id }) => id === seats[winner]),
      scores: players.map(({ id }) => scores[seats.indexOf(id)] ?? null),
    };
  });
}

const revised = (evening: Evening, change: Partial<Evening>): Evening => ({
  ...evening,
  ...change,
  revision: evening.revision + 1,
});

const scoringOf = ({ name, joker_cost }: ScoringRules): ScoringRules => ({ name, joker_cost });

function played(draft: GameDraft, players: readonly Player[]): Pick<Game, "seats" | "entry"> {
  const seats = idsOf(players).filter((_, seat) => draft.racks[seat]?.part !== "absent");
  return { seats, entry: entryOf(reseated(draft, idsOf(players), seats)) };
}

/** Scores the draft. Another tab may have done so already, and then there is none to score. */
export function withDraftScored(evening: Evening, id: string): Evening {
  const { draft, games, rules } = evening;
  if (gapIn(draft, rules) || games.length >= MOST_GAMES) return evening;
  const game = { id, rules: scoringOf(rules), ...played(draft, atTable(evening)) };
  return revised(evening, { games: [...games, game], draft: newDraft(draft.racks.length) });
}

export interface Correction {
  readonly game: Game;
  /** Those who played it, and then the others. */
  readonly players: readonly Player[];
  readonly draft: GameDraft;
}

export function correctionOf(evening: Evening, game: Game): Correction {
  const seatOf = ({ id }: Player) => (game.seats.includes(id) ? game.seats.indexOf(id) : MOST_PLAYERS);
  const players = evening.players.toSorted((one, other) => seatOf(one) - seatOf(other));
  return { game, players, draft: draftOf(game.entry, players.length) };
}

/** The evening stays as it is if another tab has removed the game, or one of its players. */
export function withCorrection(evening: Evening, { game, players, draft }: Correction): Evening {
  const at = evening.games.findIndex(({ id }) => id === game.id);
  const corrected = { ...game, ...played(draft, players) };
  if (at < 0 || !corrected.seats.every((id) => idsOf(evening.players).includes(id))) return evening;
  return revised(evening, { games: evening.games.with(at, corrected) });
}

export const withoutGame = (evening: Evening, id: string): Evening =>
  revised(evening, { games: evening.games.filter((game) => game.id !== id) });

/** Whoever has played keeps their column when they leave, and gets it back by their name. */
export function playersWith({ players, games }: Evening, table: readonly Player[]): Player[] {
  const hasPlayed = ({ id }: Player) => games.some(({ seats }) => seats.includes(id));
  const away = players.filter((player) => hasPlayed(player) && !idsOf(table).includes(player.id));
  const seated = table.map((player) => {
    const earlier = hasPlayed(player) ? undefined : away.find((one) => isTaken(player.name, [one]));
    return { id: (earlier ?? player).id, name: player.name };
  });
  const gone = away.filter(({ id }) => !idsOf(seated).includes(id));
  return [...seated, ...gone.map((player) => ({ ...player, hasLeft: true }))];
}

export function withTable(evening: Evening, table: readonly Player[]): Evening {
  const players = playersWith(evening, table);
  if (players.length > MOST_PLAYERS) return evening;
  const seats = idsOf(players.slice(0, table.length));
  return revised(evening, { players, draft: reseated(evening.draft, idsOf(atTable(evening)), seats) });
}

/** A game keeps its old rules if the new ones need something that was never entered. */
export function withRules(evening: Evening, rules: TableRules, isForAllGames: boolean): Evening {
  const games = evening.games.map((game) =>
    isForAllGames && !gapIn(draftOf(game.entry, game.seats.length), rules)
      ? { ...game, rules: scoringOf(rules) }
      : game,
  );
  return revised(evening, { rules, games });
}
