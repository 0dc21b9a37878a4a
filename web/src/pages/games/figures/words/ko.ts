import type en from "./en";

export default {
  title: "컴퓨터별 전적",
  against: "상대",
  games: "게임",
  wins: "승리",
  meanScore: "평균 점수",
  nearest: (name) => `가장 가까운 상대: ${name}.`,
  course: (games, from, to) => `레이팅 변화: ${from}에서 ${to}. ${games}게임.`,
  since: (games, day) => `${day}부터 ${games}게임`,
} satisfies typeof en;
