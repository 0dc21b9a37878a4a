import { defineConfig } from "vite";
import { firstVisit } from "./scripts/firstVisit.js";
import { pyodide } from "./scripts/pyodide.js";

export default defineConfig({
  base: "/static/",
  plugins: [pyodide],
  worker: { format: "es" },
  build: {
    outDir: "../src/rummikub/_server/static",
    emptyOutDir: true,
    // The first with toSorted(). public/old-browser.js tells those before them.
    target: ["chrome110", "edge110", "firefox115", "safari16", "ios16"],
    // The content security policy forbids data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: firstVisit } } },
  },
});
