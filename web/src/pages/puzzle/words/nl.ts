import type en from "./en";

export default {
  daily: "Puzzel van de dag",
  levels: {
    easy: "Makkelijk",
    medium: "Gemiddeld",
    hard: "Moeilijk",
  },
  levelLines: {
    easy: "Breek één set open",
    medium: "Breek twee of drie sets open",
    hard: "Breek vier of meer sets open",
  },
  numbered: (n) => `Puzzel ${n}`,
  fromPosition: "Vind de winst",
  task: "Leg je hele plankje in één beurt. Bouw de tafel om zoals je wilt.",
  openingTask: "Leg je hele plankje in één beurt. Het is ook je opening.",
  notAll: (n) => `Dat mag, maar je plankje is niet leeg. Nog over: ${n}.`,
  hints: {
    sets: "Hint: welke sets",
    step: "Hint: eerste stap",
    answer: "Toon de oplossing",
  },
  breakSets: (n) =>
    n === 1
      ? "Breek de verlichte set open. De andere kunnen heel blijven."
      : `Breek de ${n} verlichte sets open. De andere kunnen heel blijven.`,
  breakNone: "Geen enkele set hoeft open.",
  solved: "Opgelost! Rummikub!",
  solvedLine: "Alle stenen liggen op tafel.",
  done: "Opgelost",
  streak: (n) => (n === 1 ? "Reeks: 1 dag" : `Reeks: ${n} dagen`),
  nextDaily: (time) => `De volgende komt om ${time}.`,
  next: "Volgende puzzel",
  more: "Meer puzzels",
  missed: "Winst die je miste",
  noneMissed: "Mis je in een spel de winst, dan komt die hier terug.",
  link: "Link naar deze puzzel",
  badLink: "Deze link bevat geen puzzel. Misschien is hij afgebroken.",
  forYou: "Puzzels voor jou",
  forYouLine: "Ze passen zich aan je aan",
  stillCounts: "Telt nog voor je reeks",
  again: "Nog eens",
  rated: (n) => `Rating ${n}`,
  yourRating: (n) => `Je puzzelrating: ${n}`,
  ofDay: (date) => `Puzzel van ${date}`,
} satisfies typeof en;
