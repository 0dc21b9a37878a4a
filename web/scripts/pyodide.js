/** Puts Pyodide into the build as it is, in a folder named for its version, so that browsers keep it for good. */
import { readFileSync } from "node:fs";

const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

const read = (name) => readFileSync(new URL(`../node_modules/pyodide/${name}`, import.meta.url));

export const pyodide = {
  name: "pyodide",
  generateBundle() {
    const { version } = JSON.parse(read("package.json"));
    for (const name of FILES)
      this.emitFile({ type: "asset", fileName: `python/pyodide-${version}/${name}`, source: read(name) });
  },
};
