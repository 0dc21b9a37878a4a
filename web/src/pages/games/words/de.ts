import type en from "./en";

export default {
  typeCode: "Hast du einen Tischcode?",
  goToTable: "Zum Tisch",
  badCode: "Ein Code besteht aus wenigen Buchstaben und Ziffern, wie beim Gastgeber angezeigt.",
  unfinished: "Laufende Spiele",
  past: "Beendete Spiele",
  noneYet: "Noch keine.",
  older: "Ältere Spiele",
  won: "Gewonnen",
  left: "Ein Computer spielt für dich",
  stoodIn: "Ein Computer spielte für dich",
  stoodInFor: (name) => `Ein Computer für ${name}`,
  finalRanking: "Endstand des Turniers",
  kinds: {
    paired: "Mit Fremden",
    solo: "Allein",
    practice: "Übung",
    friends: "Freunde",
  },
  phases: {
    lobby: "Nicht begonnen",
    playing: "Läuft",
    over: "Zwischen zwei Spielen",
  },
} satisfies typeof en;
