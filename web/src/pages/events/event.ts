/** What the pages read off an event's view. Rounds and tables count from 1, and players from 0. */
import type { EventTable, EventView } from "../../connection/protocol";
import { isolated, language } from "../../language";
import { words } from "./words";

export const FEWEST_PLAYERS = 4;
export const MOST_PLAYERS = 200;
export const MOST_AT_A_TABLE = 4;
export const LONGEST_NAME = 60;

export type OpenSheet = (round: number, table: number) => void;

export const pathOf = (view: Pick<EventView, "code">): string => `/events/${view.code}`;
export const linkTo = (view: EventView): string => (view.origin ?? location.origin) + pathOf(view);

export const nameOf = (view: EventView, player: number): string => view.players[player]?.name ?? "";
export const isolatedName = (view: EventView, player: number): string => isolated(nameOf(view, player));

export const isPresent = (view: EventView, player: number): boolean => !view.players[player]?.has_left;
export const presentPlayers = (view: EventView): number[] =>
  [...view.players.keys()].filter((player) => isPresent(view, player));

export function byName(view: EventView, players: readonly number[]): number[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return players.toSorted((a, b) => compare(nameOf(view, a), nameOf(view, b)));
}

export const isRunning = (view: EventView): boolean => view.round > 0 && !view.is_over;
export const hasResults = (view: EventView): boolean => view.standings.some(({ tally }) => tally.games);
export const isFinal = (view: EventView, round: number): boolean => round > view.settings.rounds;
export const lastRound = ({ settings }: EventView): number => settings.rounds + Number(settings.final);
export const tablesOf = (view: EventView, round: number): EventTable[] => view.tables[round - 1] ?? [];

export const playingAt = (view: EventView, table: EventTable): number[] =>
  table.seats.filter((player) => isPresent(view, player));

/** Without those who left before they scored there. */
export const seatedAt = (view: EventView, table: EventTable): number[] =>
  table.seats.filter((player, at) => isPresent(view, player) || table.points[at] !== 0);

export const hasFinished = (view: EventView, table: EventTable): boolean =>
  table.played >= table.games || playingAt(view, table).length < 2;

/** Its number, or 0 if the player has none. */
export const tableOf = (view: EventView, round: number, player: number | null): number =>
  tablesOf(view, round).findIndex((table) => player !== null && playingAt(view, table).includes(player)) + 1;

export const roundName = (view: EventView, round: number): string =>
  isFinal(view, round) ? words().final : words().round(round);

export function describeStage(view: EventView): string {
  const say = words();
  if (view.is_over) return say.over;
  if (view.round === 0)
    return `${say.notBegun} · ${say.playerCount(presentPlayers(view).length).replace(" ", "\u00a0")}`;
  return isFinal(view, view.round) ? say.final : say.roundOf(view.round, view.settings.rounds);
}
