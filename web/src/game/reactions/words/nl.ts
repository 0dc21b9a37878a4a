import type en from "./en";

export default {
  hello: "Hallo!",
  well_played: "Goed gespeeld!",
  wow: "Wauw!",
  oops: "Oeps!",
  thinking: "Even denken…",
  good_game: "Leuk spel!",
} satisfies typeof en;
