/** A folder imports only from the rows above its own. */
const ROWS = [
  ["storage"],
  ["language"],
  ["rules"],
  ["draft"],
  ["ui"],
  ["board", "connection"],
  ["game"],
  ["coach", "sheet"],
  ["pages"],
  ["shell"],
];

const inFolders = (folders) => `^src/(${folders.join("|")})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const layers = ROWS.flatMap((row, at) =>
  row.map((folder) =>
    forbid(
      `${folder}-imports-only-from-above`,
      { path: inFolders([folder]) },
      { path: "^src/", pathNot: inFolders([folder, ...ROWS.slice(0, at).flat()]) },
    ),
  ),
);

export default {
  forbidden: [
    ...layers,
    forbid("ui-knows-no-game", { path: inFolders(["ui"]) }, { path: inFolders(["rules", "draft"]) }),
    forbid("a-game-knows-no-socket", { path: inFolders(["game"]) }, { path: "^src/connection/.*[sS]ocket" }),
    forbid("no-page-imports-another", { path: "^src/pages/([^/]+)/" }, { path: "^src/pages/(?!$1/)" }),
    forbid("every-folder-has-a-row", {}, { path: "^src/", pathNot: inFolders(ROWS.flat()) }),
    forbid("no-cycles", {}, { circular: true }),
    forbid("every-import-is-found", {}, { couldNotResolve: true }),
  ],
  options: {
    // TypeScript 7 has no API to parse with, so package.json also installs version 6, for this alone.
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
