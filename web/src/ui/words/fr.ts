import type en from "./en";

export default {
  menu: "Menu",
  close: "Fermer",
  cancel: "Annuler",
  retry: "Réessayer",
  loading: "Chargement…",
  backToGame: "Retour à la partie",
  notFound: "Il n’y a rien à cette adresse.",
  unreachable: "Le serveur est injoignable pour le moment.",
  tooFast: "Trop de demandes. Patientez un instant, puis réessayez.",
  failed: "Un problème est survenu. Vos parties sont enregistrées.",
  pages: {
    play: "Jouer",
    find: "Trouver une partie",
    games: "Mes parties",
    rules: "Règles",
    lesson: "Leçon",
    puzzle: "Casse-tête",
    solver: "Solveur",
    review: "Analyse de partie",
    me: "Moi",
  },
  copy: "Copier",
  copied: "Copié",
  largePrint: "Gros caractères",
  steadyHands: "Main sûre",
} satisfies typeof en;
