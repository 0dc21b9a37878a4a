import type { OpenRoom } from "../connection/protocol";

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
