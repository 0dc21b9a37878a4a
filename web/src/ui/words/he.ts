import type en from "./en";

export default {
  menu: "תפריט",
  close: "סגירה",
  cancel: "ביטול",
  retry: "ניסיון נוסף",
  loading: "בטעינה…",
  backToGame: "חזרה למשחק",
  notFound: "אין דבר בכתובת הזאת.",
  unreachable: "אי אפשר להתחבר לשרת כרגע.",
  tooFast: "נשלחו יותר מדי בקשות. המתינו רגע ונסו שוב.",
  failed: "משהו השתבש. המשחקים שלכם שמורים.",
  pages: {
    play: "משחק",
    find: "חיפוש משחק",
    games: "המשחקים שלי",
    rules: "חוקים",
    lesson: "שיעור",
    puzzle: "חידות",
    solver: "פותר",
    review: "ניתוח משחק",
    me: "אני",
  },
  copy: "העתקה",
  copied: "הועתק",
  largePrint: "אותיות גדולות",
  steadyHands: "יד יציבה",
} satisfies typeof en;
