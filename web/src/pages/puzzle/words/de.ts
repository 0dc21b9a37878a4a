import type en from "./en";

export default {
  daily: "Rätsel des Tages",
  levels: {
    easy: "Leicht",
    medium: "Mittel",
    hard: "Schwer",
  },
  levelLines: {
    easy: "Eine Kombination aufbrechen",
    medium: "Zwei oder drei aufbrechen",
    hard: "Vier oder mehr aufbrechen",
  },
  numbered: (n) => `Rätsel ${n}`,
  fromPosition: "Finde den Sieg",
  task: "Lege deinen ganzen Ständer in einem Zug ab. Baue den Tisch um, wie du willst.",
  openingTask: "Lege deinen ganzen Ständer in einem Zug ab. Es ist zugleich deine Erstauslage.",
  notAll: (n) => `Das ist erlaubt, aber dein Ständer ist nicht leer. Übrig: ${n}.`,
  hints: {
    sets: "Tipp: wo umbauen",
    step: "Tipp: erster Schritt",
    answer: "Lösung zeigen",
  },
  breakSets: (n) =>
    n === 1
      ? "Brich die markierte Kombination auf. Die anderen können ganz bleiben."
      : `Brich die ${n} markierten Kombinationen auf. Die anderen können ganz bleiben.`,
  breakNone: "Keine Kombination muss aufgebrochen werden.",
  solved: "Gelöst! Rummikub!",
  solvedLine: "Alle Steine liegen auf dem Tisch.",
  done: "Gelöst",
  streak: (n) => (n === 1 ? "Serie: 1 Tag" : `Serie: ${n} Tage`),
  nextDaily: (time) => `Das nächste kommt um ${time}.`,
  next: "Nächstes Rätsel",
  more: "Mehr Rätsel",
  missed: "Verpasste Siege",
  noneMissed: "Verpasst du in einem Spiel einen Sieg, kommt er hier wieder.",
  link: "Link zu diesem Rätsel",
  badLink: "Dieser Link enthält kein Rätsel. Vielleicht wurde er abgeschnitten.",
  forYou: "Rätsel für dich",
  forYouLine: "Sie passen sich dir an",
  stillCounts: "Zählt noch für deine Serie",
  again: "Noch einmal",
  rated: (n) => `Wertung ${n}`,
  yourRating: (n) => `Deine Rätselwertung: ${n}`,
  ofDay: (date) => `Rätsel vom ${date}`,
} satisfies typeof en;
