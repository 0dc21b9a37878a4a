import type en from "./en";

export default {
  yourName: "내 이름",
  nameNeeded: "이름에는 보이는 글자가 하나 이상 있어야 합니다.",
  animals: "여우, 수달, 부엉이, 판다, 왜가리, 스라소니, 돌고래, 오소리, 송골매, 코알라, 호랑이, 펭귄",
  report: "신고",
  reportName: (name) => `이름 신고: ${name}`,
  reportText: "사이트 운영자가 이름을 확인하고 바꿀 수 있습니다. 상대에게는 알리지 않습니다.",
  reported: "감사합니다. 신고가 접수되었습니다.",
} satisfies typeof en;
