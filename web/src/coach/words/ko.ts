import type en from "./en";

export default {
  waiting: "서버를 기다리는 중입니다. 처음 시작할 때는 풀이 도구가 준비되는 데 1분쯤 걸립니다.",
} satisfies typeof en;
