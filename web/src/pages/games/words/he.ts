import type en from "./en";

export default {
  typeCode: "יש לכם קוד שולחן?",
  goToTable: "אל השולחן",
  badCode: "קוד מורכב מכמה אותיות לועזיות וספרות, כפי שמופיע במסך של המארח.",
  unfinished: "משחקים פתוחים",
  past: "משחקים קודמים",
  noneYet: "אין עדיין.",
  older: "משחקים ישנים יותר",
  won: "ניצחון",
  left: "מחשב משחק במקומכם",
  stoodIn: "מחשב שיחק במקומכם",
  stoodInFor: (name) => `מחשב במקום ${name}`,
  finalRanking: "הדירוג הסופי של הטורניר",
  kinds: {
    paired: "עם זרים",
    solo: "יחיד",
    practice: "אימון",
    friends: "חברים",
  },
  phases: {
    lobby: "טרם התחיל",
    playing: "בעיצומו",
    over: "בין משחקים",
  },
} satisfies typeof en;
