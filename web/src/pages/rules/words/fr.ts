import type en from "./en";

export default {
  aim: "Soyez le premier à poser toutes vos tuiles. Vous en recevez 14 et les posez en combinaisons sur une table commune.",
  box: "Il y a 106 tuiles : de 1 à 13 en quatre couleurs, chacune en double, et deux jokers. Le reste, face cachée, forme la pioche.",
  takeLesson: "Apprendre en jouant, en deux minutes",
  rack: "Votre chevalet",
  table: "Table",
  after: "Après le tour",
  tryIt: "Essayer",
  points: (n) => `${n} points`,
  sets: {
    title: "Les combinaisons",
    run: "Une suite compte au moins trois nombres consécutifs d’une même couleur. Elle s’arrête à 13.",
    group: "Un groupe compte trois ou quatre tuiles du même nombre, toutes de couleurs différentes.",
  },
  opening: {
    title: "L’ouverture",
    text: "Votre premier coup est fait d’une ou plusieurs combinaisons de votre chevalet, dont les nombres totalisent au moins 30. Pendant ce tour, vous ne touchez pas au reste de la table.",
  },
  turn: {
    title: "Un tour",
    choice:
      "Posez des tuiles ou piochez-en une, jamais les deux. Vous pouvez piocher même si vous pourriez poser. Quand la pioche est vide, vous passez.",
    rebuild:
      "Après votre ouverture, vous pouvez réorganiser toute la table. Posez au moins une de vos tuiles. À la fin, chaque combinaison doit être valable, et chaque tuile de la table doit encore s’y trouver.",
  },
  moves: {
    add: "Compléter une combinaison",
    borrow: "Emprunter une tuile",
    split: "Couper une suite",
    rebuild: "Changer des suites en groupes",
    rescue: "Libérer un joker",
  },
  jokers: {
    title: "Les jokers",
    text: "Un joker remplace n’importe quelle tuile et en prend la valeur dans une ouverture. Dans une suite, sa place fixe son nombre.",
    free: "Vous pouvez libérer un joker de la table par toute réorganisation qui laisse des combinaisons valables. Il doit rejoindre une combinaison dans le même tour, jamais votre chevalet.",
  },
  end: {
    title: "La fin",
    out: "Posez votre dernière tuile et vous gagnez : « Rummikub ! » Les autres perdent la somme de leur chevalet, où un joker vaut 30, et vous marquez le tout. Les scores s’additionnent de partie en partie.",
    blocked:
      "Si la pioche est vide et que tous passent à la suite, le chevalet le plus faible gagne et les autres paient la différence : 10, 20 et 30 donnent +30, −10 et −20. À égalité, gagne celui qui a le moins de tuiles, puis celui qui est assis le plus loin après le premier joueur.",
    resigning:
      "Vous pouvez abandonner à tout moment. Vous finissez alors à la dernière place et payez au gagnant la somme de votre chevalet, 30 au minimum. Les autres continuent. S’il ne reste qu’un joueur, ou que des ordinateurs, le chevalet le plus faible gagne et seuls ceux qui ont abandonné paient. Une partie quittée avant votre premier tour ne compte pas.",
  },
  tipsTitle: "Conseils",
  tips: {
    sort: "Alternez entre 777 et 789. Un tri montre vos groupes, l’autre vos suites.",
    count:
      "Comptez les tuiles. Chacune n’existe qu’en double : n’espérez pas en piocher une déjà deux fois sur la table.",
    high: "Débarrassez-vous d’abord des gros nombres. Ce sont les plus coûteux si un autre termine.",
    joker: "Ne gardez pas un joker jusqu’au bout. Resté sur le chevalet, il coûte 30.",
    spare:
      "Les groupes de quatre et les longues suites ont des tuiles en trop. Cherchez-y celle qui vous manque.",
    experiment: "Faites des essais. Rien n’est définitif avant « Terminé », et « Remettre » replace tout.",
    bulb: "Bloqué ? Demandez à l’ampoule. Elle éclaire les tuiles d’un coup simple.",
  },
  ruleSetsTitle: "Les variantes",
  ruleSets: {
    standard:
      "Les règles de cette page. L’hôte commence la première partie, puis chacun commence à son tour.",
    classic:
      "La plus haute tuile tirée commence. Un joker sur la table ne change de valeur que si vous posez, depuis votre chevalet, la tuile exacte qu’il remplace. Dans un groupe de trois, l’une ou l’autre couleur manquante convient.",
    tournament:
      "Deux minutes par tour et une partie par joueur, avec classement aux victoires puis aux points. La plus haute tuile tirée commence la première partie. Si quelqu’un termine avant votre ouverture, vous payez 100, ou 200 si vous avez pioché ou passé alors que vous pouviez ouvrir.",
  },
  houseText: "Chacune peut s’ajouter à n’importe quelle variante.",
  house: {
    opening_points: "De 0 à 50, au choix.",
    play_on: "Vous pouvez réorganiser la table dès le tour de votre ouverture.",
    joker_rule: "Par toute réorganisation, ou seulement avec la tuile exacte.",
    joker_cost: "Coûte de 0 à 100.",
    clock_seconds:
      "Illimité, ou de 10 secondes à 14 jours. À la fin du temps, un coup valable est joué et une table intacte coûte une tuile. Tout le reste est remis en place et en coûte trois.",
    bulb: "Montre un coup simple sur demande. En tournoi, elle est éteinte.",
    large_set: "160 tuiles : chacune en triple, et quatre jokers.",
  },
  historyTitle: "Histoire",
  history:
    "Ephraim Hertzano a inventé le jeu, et sa famille en a fabriqué les premiers exemplaires en Israël dans les années 1950. Il a remporté le Spiel des Jahres en 1980 et a son championnat du monde depuis 1991.",
  trademark: "Rummikub est une marque de son propriétaire. Ce projet est indépendant.",
  contents: "Sommaire",
} satisfies typeof en;
