import type en from "./en";

export default {
  hello: "Hallo!",
  well_played: "Gut gespielt!",
  wow: "Wow!",
  oops: "Hoppla!",
  thinking: "Moment …",
  good_game: "Schönes Spiel!",
} satisfies typeof en;
