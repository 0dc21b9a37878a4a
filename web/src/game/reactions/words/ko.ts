import type en from "./en";

export default {
  hello: "안녕하세요!",
  well_played: "잘했어요!",
  wow: "우와!",
  oops: "앗!",
  thinking: "생각 중…",
  good_game: "즐거웠어요!",
} satisfies typeof en;
