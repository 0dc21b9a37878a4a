import type en from "./en";

export default {
  label: "이 기기에서 알림 받기",
  occasions: "내 차례가 되거나, 게임을 찾았거나, 시간이 얼마 남지 않았을 때 알려 드립니다.",
  offer: "알림 받기",
  switchedOn: "내 차례가 되면 이 기기로 알려 드립니다.",
  blocked: "브라우저가 이 사이트의 알림을 차단하고 있습니다. 브라우저 설정에서 허용할 수 있습니다.",
  failed: "이 브라우저에서 알림을 켜지 못했습니다.",
  unsupported:
    "이 브라우저는 알림을 지원하지 않습니다. iPhone이나 iPad에서는 먼저 사이트를 홈 화면에 추가하세요.",
  needsHttps: "알림은 보안 주소(https)를 쓰는 사이트에서만 됩니다.",
  titles: {
    turn: "내 차례입니다",
    found: "게임을 찾았습니다",
    hurry: "시간이 얼마 남지 않았습니다",
  },
} satisfies typeof en;
