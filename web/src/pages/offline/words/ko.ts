import type en from "./en";

export default {
  readyLine: "신호가 없어도 평소처럼 열기만 하면 됩니다. 모든 수가 이 기기에 저장됩니다.",
  size: (sent: string, stored: string) =>
    `다운로드 크기는 ${sent}이고 기기에서 ${stored}를 차지합니다. 자동으로 업데이트됩니다.`,
  removed: "다운로드를 삭제했습니다. 오프라인 게임은 보관됩니다.",
  fetch: "다시 다운로드",
  remove: "다운로드 삭제",
  worksTitle: "연결 없이 되는 것",
  works: [
    "나침반까지의 컴퓨터와 끝까지 대국 (모든 규칙과 전구 힌트 포함)",
    "배우기와 규칙",
    "실제 타일용 점수표와 타이머",
    "2주 치 오늘의 퍼즐과 추가 퍼즐 60개",
  ],
  afterwards:
    "다시 연결되면 끝난 게임이 ‘내 게임’에 들어가 복기할 수 있습니다. 레이팅에는 반영되지 않습니다.",
  needsServer: "다른 사람과의 게임, 더 강한 컴퓨터, 복기, 풀이 도구는 연결이 필요합니다.",
  installTitle: "앱으로 설치",
  installLine: "전용 아이콘이 생기고, 화면을 가득 채우며, 게임이 더 안전하게 보관됩니다.",
  install: "설치",
  installByMenu:
    "브라우저 메뉴에서 ‘설치’ 또는 ‘홈 화면에 추가’를 고르세요. iPhone과 iPad에서는 공유 메뉴에 있습니다. 그런 다음 연결된 상태에서 앱을 한 번 여세요.",
  gamesTitle: "이 기기의 게임",
  waiting: (count: number) => `연결을 기다리는 끝난 게임: ${count}개`,
  refused: (when: string) => `서버가 ${when}의 게임을 받지 않았습니다.`,
  saveFile: "파일로 저장",
} satisfies typeof en;
