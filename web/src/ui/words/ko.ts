import type en from "./en";

export default {
  menu: "메뉴",
  close: "닫기",
  cancel: "취소",
  retry: "다시 시도",
  loading: "불러오는 중…",
  backToGame: "게임으로 돌아가기",
  notFound: "이 주소에는 아무것도 없습니다.",
  unreachable: "지금은 서버에 연결할 수 없습니다.",
  tooFast: "요청이 너무 많습니다. 잠시 후 다시 시도하세요.",
  failed: "문제가 발생했습니다. 게임은 저장되어 있습니다.",
  pages: {
    play: "게임하기",
    find: "게임 찾기",
    games: "내 게임",
    rules: "규칙",
    lesson: "배우기",
    puzzle: "퍼즐",
    solver: "풀이 도구",
    review: "게임 복기",
    me: "내 정보",
  },
  copy: "복사",
  copied: "복사됨",
  largePrint: "큰 글씨",
  steadyHands: "손떨림 보정",
} satisfies typeof en;
