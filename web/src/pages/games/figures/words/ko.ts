import type en from "./en";

export default {
  title: "내 전적",
  against: "상대",
  games: "게임",
  wins: "승리",
  meanScore: "평균 점수",
  recent: (wins, games, level) => `‘${level}’ 상대의 최근 ${games}게임에서 ${wins}번 이겼습니다.`,
  advice: {
    up: (level) => `한 단계 올려 ‘${level}’에 도전해 보세요.`,
    down: (level) => `‘${level}’ 난이도로 낮추면 더 팽팽한 게임이 됩니다.`,
    stay: (level) => `당분간 ‘${level}’ 난이도를 유지하세요.`,
    too_soon: (level) => `‘${level}’ 상대로 다섯 게임을 하면 난이도를 올릴지 내릴지 알려 드립니다.`,
  },
} satisfies typeof en;
