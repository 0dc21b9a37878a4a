import type en from "./en";

export default {
  typeCode: "Vous avez un code de table ?",
  goToTable: "Aller à la table",
  badCode: "Un code se compose de quelques lettres et chiffres, comme sur l’écran de l’hôte.",
  unfinished: "En cours",
  past: "Parties terminées",
  noneYet: "Aucune pour l’instant.",
  older: "Parties plus anciennes",
  won: "Gagnée",
  left: "Un ordinateur joue pour vous",
  stoodIn: "Un ordinateur a joué pour vous",
  stoodInFor: (name) => `Un ordinateur pour ${name}`,
  finalRanking: "Classement final du tournoi",
  kinds: {
    paired: "Avec des inconnus",
    solo: "Solo",
    practice: "Entraînement",
    friends: "Entre amis",
  },
  phases: {
    lobby: "Pas commencée",
    playing: "En cours",
    over: "Entre deux parties",
  },
} satisfies typeof en;
