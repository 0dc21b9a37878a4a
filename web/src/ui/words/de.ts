import type en from "./en";

export default {
  menu: "Menü",
  close: "Schließen",
  cancel: "Abbrechen",
  retry: "Erneut versuchen",
  loading: "Lädt …",
  backToGame: "Zurück zum Spiel",
  notFound: "Unter dieser Adresse gibt es nichts.",
  unreachable: "Der Server ist gerade nicht erreichbar.",
  tooFast: "Das waren zu viele Anfragen. Warte kurz und versuche es dann erneut.",
  failed: "Etwas ist schiefgegangen. Deine Spiele sind gespeichert.",
  pages: {
    play: "Spielen",
    find: "Spiel finden",
    games: "Meine Spiele",
    rules: "Regeln",
    lesson: "Lektion",
    puzzle: "Rätsel",
    solver: "Löser",
    review: "Spielanalyse",
    me: "Ich",
  },
  copy: "Kopieren",
  copied: "Kopiert",
  largePrint: "Große Schrift",
  steadyHands: "Ruhige Hand",
} satisfies typeof en;
