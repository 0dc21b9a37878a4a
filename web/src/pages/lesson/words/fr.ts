import type en from "./en";

export default {
  step: (n, of) => `Étape ${n} sur ${of}`,
  showMe: "Montrez-moi",
  next: "Suivant",
  play: "Jouer une partie",
  pressDone: "C’est ça. Appuyez sur « Terminé ».",
  run: {
    title: "Une suite",
    task: "Posez trois nombres consécutifs d’une même couleur. Faites glisser chaque tuile sur la table, ou touchez-la puis touchez sa place.",
    moral: "Voilà une suite. Elle peut s’allonger des deux côtés, de 1 à 13.",
  },
  group: {
    title: "Un groupe",
    task: "Posez maintenant trois tuiles du même nombre, toutes de couleurs différentes.",
    moral: "Voilà un groupe. Il peut accueillir la quatrième couleur, mais jamais deux fois la même.",
  },
  opening: {
    title: "L’ouverture",
    task: "Dans une vraie partie, votre premier coup doit totaliser au moins 30, avec vos seules tuiles. Ici, il faut deux combinaisons.",
    moral:
      "24 et 6 font 30. Dès le prochain tour, toute la table est à vous. Quand vous ne pouvez pas poser, vous piochez.",
  },
  split: {
    title: "Couper une suite",
    task: "Votre 6 bleu ne va à aucun bout de la suite. Déposez-le au milieu : la suite se coupe en deux.",
    moral: "Vous pouvez réorganiser la table à volonté, pourvu que chaque combinaison soit valable à la fin.",
  },
  joker: {
    title: "Récupérer un joker",
    task: "Le joker remplace le 5 rouge. Déposez votre 5 rouge dessus, puis utilisez le joker avec vos deux 9.",
    moral: "Rummikub ! Votre chevalet est vide : c’est ainsi qu’on gagne. Vous savez tout ce qu’il faut.",
  },
} satisfies typeof en;
