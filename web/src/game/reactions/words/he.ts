import type en from "./en";

export default {
  hello: "שלום!",
  well_played: "מהלך יפה!",
  wow: "וואו!",
  oops: "אופס!",
  thinking: "רגע…",
  good_game: "משחק טוב!",
} satisfies typeof en;
