/** What `/play?table=...&rack=...&opened=...&rules=...&level=...` asks for. The server reads the tiles. */
import type { ApiError } from "../../connection/api";
import { CAST, type OpenRoom, type Refusal } from "../../connection/protocol";
import { isCast } from "../../game/cast/cast";
import { RULE_SETS, savedSetup } from "../../game/setup";
import { words } from "../../game/words";
import { isolated, language } from "../../language";
import { tileName } from "../../rules/wording";

const LONGEST_SHOWN = 30;

const choiceIn = (query: URLSearchParams, name: string) => query.get(name)?.trim().toLowerCase() || undefined;

/** Without tiles it is a solo game. Other parameters, such as those that chat apps add to a link, mean nothing. */
export function wantedRoom(query: URLSearchParams): OpenRoom {
  const [rules, folded, opened] = ["rules", "level", "opened"].map((name) => choiceIn(query, name));
  // A guest's name keeps its capitals.
  const level = folded && (isCast(folded) ? folded : query.get("level")?.trim());
  if (query.has("table") || query.has("rack")) {
    const [table, rack] = [query.get("table") ?? "", query.get("rack") ?? ""];
    const hasOpened = !["false", "0", "no"].includes(opened ?? "true");
    return { kind: "practice", table, rack, opened: hasOpened, rules, level } as OpenRoom;
  }
  return {
    kind: "solo",
    ...savedSetup(),
    ...(level && { computers: [level, level], match_me: false }),
    ...(rules && { rules }),
    resume: true,
  } as OpenRoom;
}

function unknownChoice(query: URLSearchParams): string | undefined {
  const known = { level: CAST.map(({ name }): string => name), rules: Object.keys(RULE_SETS) };
  for (const name of ["rules", "level"] as const) {
    const given = choiceIn(query, name);
    if (given && !known[name].includes(given))
      return words().badPractice[name](isolated(given.slice(0, LONGEST_SHOWN)), known[name].join(", "));
  }
}

function cause({ reason, token, tile, most, set }: Refusal["details"]): string {
  const say = words().badPractice;
  if (token !== undefined) return say.token(isolated(String(token)));
  if (reason === "too_many") return say.copies(tileName(String(tile)), Number(most));
  if (reason === "invalid_set") return say.set(Number(set) + 1);
  if (reason === "too_long") return say.tooLong;
  return reason === "empty_rack" ? say.rack : "";
}

/** Why the server would not start from the address. */
export function describeBadAddress(query: URLSearchParams, { code, message, body }: ApiError): string {
  const say = words().badPractice;
  if (code !== "bad_position") return unknownChoice(query) ?? `${say.lead} ${say.tooLong}`;
  // The server's own words are the most exact, but they are English.
  const details = (body.details ?? {}) as Refusal["details"];
  return `${say.lead} ${language.value === "en" ? message : cause(details)}`;
}
