import type en from "./en";

export default {
  sections: {
    play: "게임하기",
    people: "사람들과",
    realTiles: "실물 타일",
    learn: "익히기",
    me: "나",
  },
  thisGame: "이번 게임",
  ease: "눈과 손",
  againstComputers: "컴퓨터와 하기",
  enterCode: "코드 입력",
  settings: "설정",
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
