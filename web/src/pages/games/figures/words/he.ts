import type en from "./en";

export default {
  title: "נגד כל מחשב",
  against: "נגד",
  games: "משחקים",
  wins: "ניצחונות",
  meanScore: "ניקוד ממוצע",
  nearest: (name) => `הוא הכי קרוב לזה של ${name}.`,
  course: (games, from, to) => `הדירוג שלכם עבר מ־${from} ל־${to}. משחקים: ${games}.`,
  since: (games, day) => `${games === 1 ? "משחק אחד" : `${games} משחקים`} מאז ${day}`,
} satisfies typeof en;
