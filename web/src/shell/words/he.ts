import type en from "./en";

export default {
  language: "שפה",
  theme: "עיצוב",
  themes: {
    auto: "אוטומטי",
    light: "בהיר",
    dark: "כהה",
  },
  speed: "מהירות תורי היריבים",
  speeds: {
    slow: "איטית",
    normal: "רגילה",
    fast: "מהירה",
    instant: "מיידית",
  },
  sound: "צלילים",
  reactions: "הצגת תגובות",
  waitingGames: (n) => `משחקים שמחכים לכם: ${n}`,
} satisfies typeof en;
