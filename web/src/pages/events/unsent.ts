/** What has been typed and not yet sent. It outlives a reload. */
import type { ShownSettings } from "../../connection/protocol";
import { RULE_SETS } from "../../game/setup";
import { type GameDraft, isGameDraft } from "../../sheet/draft";
import { type Check, stored } from "../../storage";
import type { PastedNames } from "./NamesField";

const MOST_GAMES_KEPT = 20;

interface EventForm {
  readonly settings: ShownSettings;
  readonly pasted: PastedNames;
}

const BLANK: EventForm = {
  settings: {
    name: "",
    rounds: 3,
    games: 1,
    seating: "mix",
    final: false,
    rules: RULE_SETS.standard,
    round_minutes: 45,
    on_screens: false,
    is_open: false,
  },
  pasted: { text: "" },
};

const isEventForm: Check = (value) => {
  const { settings, pasted } = (value ?? {}) as Partial<EventForm>;
  const texts = [pasted?.text, settings?.name];
  return (
    texts.every((text) => typeof text === "string") && Object.hasOwn(RULE_SETS, settings?.rules?.name ?? "")
  );
};

/** Its settings stay for the club's next event. */
export const eventForm = stored("eventForm", 1, BLANK, isEventForm);

export interface UnsentGame {
  readonly event: string;
  readonly round: number;
  readonly table: number;
  readonly game: number;
  /** The game's, when the entry was begun. By it the server knows a correction from a second result. */
  readonly version: number;
  readonly seats: number[];
  readonly draft: GameDraft;
}

const isUnsentGame = (game?: UnsentGame) =>
  isGameDraft(game?.draft) && Array.isArray(game?.seats) && game.seats.length === game.draft.racks.length;

export const unsentGames = stored<UnsentGame[]>(
  "eventGames",
  1,
  [],
  (value) => Array.isArray(value) && value.every(isUnsentGame),
);

export type Place = Pick<UnsentGame, "event" | "round" | "table">;

const isAt = (place: Place, game: UnsentGame) =>
  game.event === place.event && game.round === place.round && game.table === place.table;

export const unsentAt = (place: Place): UnsentGame | undefined =>
  unsentGames.value.find((game) => isAt(place, game));

export function keepUnsent(place: Place, game: UnsentGame | null): void {
  unsentGames.update((games) =>
    [...games.filter((each) => !isAt(place, each)), ...(game ? [game] : [])].slice(-MOST_GAMES_KEPT),
  );
}
