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
  kinds: {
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
