import type en from "./en";

export default {
  hello: "Salut !",
  well_played: "Bien joué !",
  wow: "Waouh !",
  oops: "Oups !",
  thinking: "Je réfléchis…",
  good_game: "Belle partie !",
} satisfies typeof en;
