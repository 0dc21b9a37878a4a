import type en from "./en";

export default {
  typeCode: "테이블 코드가 있나요?",
  goToTable: "테이블로 가기",
  badCode: "코드는 방장 화면에 보이는 영문자와 숫자입니다.",
  unfinished: "진행 중",
  past: "지난 게임",
  noneYet: "아직 없습니다.",
  older: "이전 게임",
  won: "승리",
  left: "컴퓨터가 대신 하는 중",
  stoodIn: "컴퓨터가 대신 함",
  stoodInFor: (name) => `${name} 대신 컴퓨터`,
  finalRanking: "토너먼트 최종 순위",
  kinds: {
    paired: "모르는 사람과",
    solo: "혼자",
    practice: "연습",
    friends: "친구",
  },
  phases: {
    lobby: "시작 전",
    playing: "진행 중",
    over: "다음 게임 대기",
  },
} satisfies typeof en;
