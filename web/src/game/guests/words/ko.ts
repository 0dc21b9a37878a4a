import type en from "./en";

export default {
  crash: (name) => `${name} 프로그램이 멈춰서 대신 타일을 가져갑니다.`,
  stall: (name) => `${name} 프로그램이 제때 답하지 않아 대신 타일을 가져갑니다.`,
  bad_answer: (name) => `${name} 프로그램의 답을 알아들을 수 없어 대신 타일을 가져갑니다.`,
  illegal_move: (name) => `${name} 프로그램이 규칙에 어긋난 수를 내서 대신 타일을 가져갑니다.`,
  gone: (name, standIn) =>
    `${name} 프로그램은 이제 이 사이트에 없습니다. 남은 게임은 ${standIn} 컴퓨터가 맡습니다.`,
} satisfies typeof en;
