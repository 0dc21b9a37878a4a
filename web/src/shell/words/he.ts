import type en from "./en";

export default {
  sections: {
    play: "לשחק",
    people: "עם אנשים",
    realTiles: "אבנים אמיתיות",
    learn: "ללמוד",
    me: "אני",
  },
  thisGame: "המשחק הזה",
  ease: "עיניים וידיים",
  againstComputers: "נגד המחשב",
  enterCode: "הזנת קוד",
  settings: "הגדרות",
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
