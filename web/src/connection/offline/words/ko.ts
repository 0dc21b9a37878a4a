import type en from "./en";

export default {
  offline: "오프라인",
  yourGame: "내 오프라인 게임",
  playOnline: "온라인 플레이",
  backOnline: "온라인 게임으로 돌아가기",
  otherWaits: "오프라인 게임입니다. 온라인 게임은 떠날 때 그대로 남아 있습니다.",
  needsConnection: "이 페이지는 인터넷 연결이 필요합니다.",
  gamesAreKept: "오프라인에서 끝낸 게임은 저장되어 있으며, 다시 연결되면 여기에 나타납니다.",
  strongest: (rating: number) =>
    `오프라인에서는 ${rating}보다 강한 상대가 없습니다. 더 강한 상대는 연결이 필요합니다.`,
  fetching: (done: string, total: string) => `오프라인 플레이용 다운로드: ${done} / ${total}`,
  preparing: "준비 중…",
  ready: "오프라인 플레이 준비 완료",
  unstored:
    "기기에 공간이 없거나 저장이 막혀 있습니다. 계속할 수는 있지만 페이지를 닫으면 지금부터 둔 수는 사라집니다.",
  refusals: {
    not_found: "이 오프라인 게임은 이 기기에 없습니다.",
    unreadable: "저장된 게임을 열 수 없습니다. 게임은 보관되며, 다음 업데이트 후에 열릴 수도 있습니다.",
    unavailable:
      "이 기기에서 오프라인 플레이를 시작하지 못했습니다. 게임은 보관되어 있습니다. 인터넷에 한 번 연결한 뒤 다시 시도하세요.",
  },
  obstacles: {
    insecure:
      "브라우저는 https://로 시작하는 주소에서만 오프라인 플레이를 허용하는데, 이 주소는 그렇지 않습니다. 사이트 운영자에게 문의하세요. 연결되어 있으면 모두 평소처럼 됩니다.",
    unsupported:
      "이 브라우저나 비공개 창에서는 오프라인 플레이를 할 수 없습니다. 일반 창이나 최신 브라우저를 사용해 보세요.",
    refused:
      "브라우저가 이 사이트의 저장을 막고 있습니다. 쿠키와 사이트 데이터를 허용하거나 비공개 창을 닫고 다시 시도하세요.",
    full: "기기에 공간이 부족합니다. 20MB쯤 비운 뒤 다시 시도하세요.",
    unreachable: "다운로드하려면 연결이 필요합니다. 멈춘 곳부터 이어서 받습니다.",
  },
} satisfies typeof en;
