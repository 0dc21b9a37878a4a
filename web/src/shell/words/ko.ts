import type en from "./en";

export default {
  language: "언어",
  theme: "테마",
  themes: {
    auto: "자동",
    light: "밝게",
    dark: "어둡게",
  },
  speed: "상대 차례 속도",
  speeds: {
    slow: "느리게",
    normal: "보통",
    fast: "빠르게",
    instant: "즉시",
  },
  sound: "소리",
  reactions: "반응 표시",
  waitingGames: (n) => `나를 기다리는 게임: ${n}`,
} satisfies typeof en;
