import type en from "./en";

export default {
  title: "הנתונים שלכם",
  against: "נגד",
  games: "משחקים",
  wins: "ניצחונות",
  meanScore: "ניקוד ממוצע",
  recent: (wins, games, level) => `ניצחתם ב־${wins} מתוך ${games} המשחקים האחרונים נגד ״${level}״.`,
  advice: {
    up: (level) => `הגיע הזמן לעלות רמה: נסו ״${level}״.`,
    down: (level) => `נגד ״${level}״ המשחקים יהיו צמודים יותר.`,
    stay: (level) => `בינתיים הישארו עם ״${level}״.`,
    too_soon: (level) => `אחרי חמישה משחקים נגד ״${level}״ תראו כאן אם כדאי לעלות או לרדת רמה.`,
  },
} satisfies typeof en;
