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
  resigned: "Abandon",
  left: "Un ordinateur joue pour vous",
  stoodIn: "Un ordinateur a joué pour vous",
  stoodInFor: (name) => `Un ordinateur pour ${name}`,
  finalRanking: "Classement final du tournoi",
  kinds: {
    paired: "Avec des inconnus",
    event: "En tournoi",
    solo: "Solo",
    practice: "Entraînement",
    offline: "Hors ligne",
    friends: "Entre amis",
  },
  phases: {
    lobby: "Pas commencée",
    playing: "En cours",
    over: "Entre deux parties",
  },
  invitations: "Invitations",
  invitedBy: (name) => `${name} vous invite`,
  decline: (name) => `Refuser l’invitation de ${name}`,
  timeLeft: (time) => `encore ${time}`,
  removing: {
    label: (names) => `Retirer la partie avec ${names}`,
    title: "Retirer cette partie de votre liste ?",
    remove: "Retirer",
    leave: "Quitter la table",
    onlyListed: "Votre classement ne change pas.",
    hides: "Elle compte toujours pour votre classement et vos statistiques, et son lien reste valable.",
    freesSeat: "Vous libérez votre place à cette table.",
    standIn:
      "Vous quittez la table et un ordinateur continue pour vous. Le lien de la table vous ramène à votre place.",
    resigns:
      "Vous abandonnez la partie. Si vous avez déjà joué, cela compte comme une défaite, pour votre classement aussi.",
  },
} satisfies typeof en;
