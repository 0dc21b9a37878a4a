import type en from "./en";

export default {
  opponents: "יריבים",
  matchLine: "יריבים ברמה שלכם, שנבחרים מחדש לכל משחק.",
  matchLater: "יריבים ברמה שלכם, אחרי שתסיימו משחק אחד.",
  beaten: "ניצחתם",
  youAreHere: "אתם כאן",
  youAreAboutHere: "אתם בערך כאן",
  mix: "שולחן מעורב",
  fairPlay: "אף מחשב לא רואה אבנים מוסתרות, ואיש לא מתערב בחלוקה, לא לטובתכם ולא לרעתכם.",
  yourRating: "הדירוג שלכם",
  settling: "הוא עדיין מתייצב, ולכן זז בצעדים גדולים.",
} satisfies typeof en;
