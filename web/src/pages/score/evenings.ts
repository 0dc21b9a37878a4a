/** The evenings in this browser. The first is the open one, in every tab. */
import { computed, signal } from "@preact/signals";
import { HOUSE_RULES, isAllowed, RULE_SETS } from "../../game/setup";
import { draftOf, isGameDraft } from "../../sheet/draft";
import { isText, savedKey, stored } from "../../storage";
import { atTable, type Evening, type Game, idsOf, isBlank } from "./evening";

function isGameOf({ players }: Evening, { id, seats, rules, entry }: Game): boolean {
  return (
    isText(id) &&
    seats.length === entry.racks.length &&
    seats.every((seat) => idsOf(players).includes(seat)) &&
    Object.hasOwn(RULE_SETS, rules.name) &&
    isAllowed("joker_cost", rules.joker_cost) &&
    isGameDraft(draftOf(entry, seats.length))
  );
}

function isEvening(value: unknown): value is Evening {
  const evening = value as Evening;
  try {
    const { id, begunAt, revision, players, rules, seconds, games, draft, share } = evening;
    return (
      [id, ...players.flatMap(({ id, name }) => [id, name])].every(isText) &&
      [new Date(begunAt).getTime(), revision].every(Number.isInteger) &&
      Object.hasOwn(RULE_SETS, rules.name) &&
      HOUSE_RULES.every((rule) => isAllowed(rule, rules[rule])) &&
      isAllowed("clock_seconds", seconds) &&
      games.every((game) => isGameOf(evening, game)) &&
      isGameDraft(draft) &&
      draft.racks.length === atTable(evening).length &&
      (share === null || [share.code, share.link].every(isText))
    );
  } catch {
    return false;
  }
}

// A damaged evening stays in storage, unseen, and costs none of the others.
const saved = stored<unknown[]>("evenings", 1, [], Array.isArray);

export const evenings = computed(() => saved.value.filter(isEvening));

/** Whether the browser refused the last change, which then lasts only as long as the page. */
export const isUnsaved = signal(false);

function update(change: (all: unknown[]) => unknown[]): void {
  const lastSaved = savedKey.peek();
  saved.update(change);
  isUnsaved.value = savedKey.peek() === lastSaved;
}

const hasId = (one: unknown, id: string): one is Evening => (one as Evening)?.id === id && isEvening(one);

/** `change` gets the evening as it is now, whichever tab changed it last. Returns whether it changed. */
export function changeEvening(id: string, change: (evening: Evening) => Evening): boolean {
  let hasChanged = false;
  update((all) =>
    all.map((one) => {
      const next = hasId(one, id) ? change(one) : one;
      hasChanged ||= next !== one;
      return next;
    }),
  );
  return hasChanged;
}

/** Opens a new or an earlier evening. One in which nothing was entered is not kept behind it. */
export function openEvening(evening: Evening): void {
  update((all) => [
    all.find((one) => hasId(one, evening.id)) ?? evening,
    ...all.filter((one) => !(isEvening(one) && (one.id === evening.id || isBlank(one)))),
  ]);
}

export function deleteEvening(id: string): void {
  update((all) => all.filter((one) => !hasId(one, id)));
}
