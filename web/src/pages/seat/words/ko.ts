import type en from "./en";

export default {
  alreadySeated: "이 기기에는 이미 자리가 있습니다",
  whoseSeats: (yours, theirs) => `이 기기의 자리: ${yours}. 이 링크의 자리: ${theirs}.`,
  merging:
    "자리를 여기로 옮기면 남은 매치 동안 이 기기에서 번갈아 하게 되고, 다른 기기는 관전만 할 수 있습니다.",
  keep: "내 자리만 유지",
  merge: "이 기기 함께 쓰기",
} satisfies typeof en;
