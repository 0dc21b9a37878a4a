import type en from "./en";

export default {
  daily: "Casse-tête du jour",
  levels: {
    easy: "Facile",
    medium: "Moyen",
    hard: "Difficile",
  },
  levelLines: {
    easy: "Défaire une combinaison",
    medium: "En défaire deux ou trois",
    hard: "En défaire quatre ou plus",
  },
  numbered: (n) => `Casse-tête ${n}`,
  fromPosition: "Trouvez le coup gagnant",
  task: "Posez tout votre chevalet en un seul tour. Réorganisez la table à volonté.",
  openingTask: "Posez tout votre chevalet en un seul tour. C’est aussi votre ouverture.",
  notAll: (n) => `C’est permis, mais votre chevalet n’est pas vide. Il en reste ${n}.`,
  hints: {
    sets: "Indice : où agir",
    step: "Indice : le début",
    answer: "Voir la solution",
  },
  breakSets: (n) =>
    n === 1
      ? "Défaites la combinaison éclairée. Les autres peuvent rester entières."
      : `Défaites les ${n} combinaisons éclairées. Les autres peuvent rester entières.`,
  breakNone: "Aucune combinaison n’est à défaire.",
  solved: "Résolu ! Rummikub !",
  solvedLine: "Toutes les tuiles sont sur la table.",
  done: "Résolu",
  streak: (n) => (n < 2 ? `Série : ${n} jour` : `Série : ${n} jours`),
  nextDaily: (time) => `Le prochain arrive à ${time}.`,
  next: "Casse-tête suivant",
  more: "Autres casse-tête",
  missed: "Vos victoires manquées",
  noneMissed: "Quand vous manquez une victoire dans une partie, elle revient ici.",
  link: "Lien vers ce casse-tête",
  badLink: "Ce lien ne contient aucun casse-tête. Il a peut-être été tronqué.",
  forYou: "Casse-tête pour vous",
  forYouLine: "Ils s’adaptent à vous",
  stillCounts: "Compte encore pour votre série",
  again: "Rejouer",
  rated: (n) => `Niveau ${n}`,
  yourRating: (n) => `Votre niveau : ${n}`,
  ofDay: (date) => `Casse-tête du ${date}`,
} satisfies typeof en;
