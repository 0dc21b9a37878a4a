// Turns the server's JSON Schema, on standard input, into the client's protocol types, on standard output.
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const { $defs, cast } = JSON.parse(await text(process.stdin));
const types = await compile({ title: "Everything", type: "object", $defs }, "Everything", {
  bannerComment: "// Generated from the server's models by scripts/protocol. Do not edit.",
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  unreachableDefinitions: true,
});
const origins = /(?:^ \*\n)?^ \* This interface was referenced by .*\n \* via the .*\n/gm;
process.stdout.write(
  types.replace(origins, "").replaceAll("/**\n */\n", "").replace("export interface Everything {}\n", ""),
);
process.stdout.write(`
/** The computers, weakest first. */
export const CAST: readonly { name: CastName; shownName: string; rating: number }[] = ${JSON.stringify(cast)};
`);
