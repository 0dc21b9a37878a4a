import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const FILES = {
  "src/game/fine.tsx": 'import type { T } from "../board/a"; export const it = <p class="a" />;',
  "src/board/a.tsx": 'import type { T } from "../game/b"; export const it = <p class="a" />;',
  "src/game/b.ts": 'export type T = typeof import("../pages/one/c");',
  "src/pages/one/c.ts": 'import("../two/d");',
  "src/pages/two/d.ts": 'import "./e"; import "../../other/f";',
  "src/pages/two/e.ts": 'export type { T } from "./d";',
  "src/other/f.ts": "",
};

test("the check of imports refuses each kind of bad import, of types too", { timeout: 60_000 }, () => {
  const cwd = mkdtempSync(join(tmpdir(), "imports-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const command = resolve("node_modules/dependency-cruiser/bin/dependency-cruise.mjs");
  const options = ["src", "--config", resolve(".dependency-cruiser.js")];
  const { status, stdout } = spawnSync(process.execPath, [command, ...options], { cwd, encoding: "utf8" });

  expect(status).toBeGreaterThan(0);
  expect(stdout).toMatch(/board-imports-only-from-above.*board\/a/);
  expect(stdout).toMatch(/game-imports-only-from-above.*game\/b/);
  expect(stdout).toMatch(/no-page-imports-another.*one\/c/);
  expect(stdout).toMatch(/every-folder-has-a-row.*two\/d/);
  expect(stdout).toMatch(/no-cycles.*two\/[de]/);
  expect(stdout).not.toContain("fine.tsx");
});
