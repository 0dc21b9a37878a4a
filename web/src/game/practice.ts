import { signal } from "@preact/signals";
import type { ApiError } from "../connection/api";
import type { OpenRoom, Refusal } from "../connection/protocol";
import { isolated, language } from "../language";
import { tileName } from "../rules/wording";
import { words } from "./words";

/** The review that a practice game was started from, and what there is to find in its first turn. */
export const practisedReview = signal<{ code: string; address: string; goal: string | null } | null>(null);

/** The practice game that `/play?table=...&rack=...&opened=...` asks for. The server reads the tiles. */
export function practiceFrom(query: URLSearchParams): OpenRoom {
  const choice = (name: string) => query.get(name)?.trim().toLowerCase() || undefined;
  return {
    kind: "practice",
    table: query.get("table") ?? "",
    rack: query.get("rack") ?? "",
    opened: !["false", "0", "no"].includes(choice("opened") ?? "true"),
    rules: choice("rules"),
    level: choice("level"),
  } as OpenRoom;
}

function cause({ reason, token, tile, most, set }: Refusal["details"]): string {
  const say = words().badPractice;
  if (token !== undefined) return say.token(isolated(String(token)));
  if (reason === "too_many") return say.copies(tileName(String(tile)), Number(most));
  if (reason === "invalid_set") return say.set(Number(set) + 1);
  return reason === "empty_rack" ? say.rack : "";
}

/** Why the server would not start from the address's position. Its own words are English. */
export function describeBadPractice({ message, body }: ApiError): string {
  const details = (body.details ?? {}) as Refusal["details"];
  return `${words().badPractice.lead} ${language.value === "en" ? message : cause(details)}`;
}
