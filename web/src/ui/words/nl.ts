import type en from "./en";

export default {
  menu: "Menu",
  close: "Sluiten",
  cancel: "Annuleren",
  retry: "Opnieuw proberen",
  loading: "Laden…",
  backToGame: "Terug naar het spel",
  notFound: "Op dit adres staat niets.",
  unreachable: "De server is nu niet bereikbaar.",
  tooFast: "Dat waren te veel verzoeken. Wacht even en probeer het opnieuw.",
  failed: "Er ging iets mis. Je spellen zijn bewaard.",
  pages: {
    play: "Spelen",
    find: "Spel zoeken",
    games: "Mijn spellen",
    rules: "Spelregels",
    lesson: "Les",
    puzzle: "Puzzels",
    solver: "Oplosser",
    review: "Spelanalyse",
    me: "Ik",
  },
  copy: "Kopiëren",
  copied: "Gekopieerd",
  largePrint: "Grote letters",
  steadyHands: "Vaste hand",
} satisfies typeof en;
