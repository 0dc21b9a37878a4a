import type en from "./en";

export default {
  opponents: "상대",
  matchLine: "게임마다 내 실력에 맞는 상대를 골라 줍니다.",
  matchLater: "한 게임을 마치면 내 실력에 맞는 상대를 골라 줍니다.",
  beaten: "이겨 봄",
  youAreHere: "내 위치",
  youAreAboutHere: "내 위치는 이쯤",
  mix: "상대 섞기",
  fairPlay: "어떤 컴퓨터도 숨겨진 타일을 보지 못하며, 배분을 유리하게든 불리하게든 조정하지 않습니다.",
  yourRating: "내 레이팅",
  settling: "아직 자리를 잡는 중이라 크게 움직입니다.",
} satisfies typeof en;
