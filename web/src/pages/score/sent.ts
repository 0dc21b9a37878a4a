/**
 * For each shared link, the revision that the server has, or that the link has ended. Every tab notes this by itself,
 * so it is kept apart from the evenings: such a write could undo what is being entered in another tab.
 */
import type { SheetLink } from "../../connection/protocol";
import { stored } from "../../storage";
import type { Evening } from "./evening";
import { evenings } from "./evenings";

const sent = stored<Record<string, number | "ended">>(
  "evenings.sent",
  1,
  {},
  (value) => value instanceof Object,
);

export const linkOf = ({ share }: Evening): SheetLink | null =>
  share && sent.value[share.code] !== "ended" ? share : null;

export function isUnsent(evening: Evening): boolean {
  const link = linkOf(evening);
  return link !== null && !(Number(sent.value[link.code]) >= evening.revision);
}

export function noteSent(code: string, state: number | "ended"): void {
  const isKept = (one: string) => evenings.peek().some(({ share }) => share?.code === one);
  sent.update((all) =>
    // Answers may come out of order.
    all[code] === "ended" || Number(all[code]) >= Number(state)
      ? all
      : { ...Object.fromEntries(Object.entries(all).filter(([one]) => isKept(one))), [code]: state },
  );
}
