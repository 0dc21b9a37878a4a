import type en from "./en";

export default {
  tile: {
    k: (n) => `${n} noir`,
    r: (n) => `${n} rouge`,
    b: (n) => `${n} bleu`,
    o: (n) => `${n} orange`,
  },
  joker: "joker",
  jokerAs: (tiles) => `joker valant ${tiles}`,
  set: {
    run: (tiles) => `Suite : ${tiles}`,
    group: (tiles) => `Groupe : ${tiles}`,
    invalid: (tiles) => `Combinaison non valide : ${tiles}`,
  },
  fault: {
    too_short: "Une combinaison compte au moins trois tuiles.",
    only_jokers: "Une combinaison compte au moins une tuile numérotée.",
    group_too_large: "Un groupe compte au plus quatre tuiles.",
    mixed: "Une combinaison est une suite d’une seule couleur ou un groupe d’un seul nombre.",
    wraps: "Une suite s’arrête à 13 et ne repart pas à 1.",
    past_13: "Une suite ne dépasse pas 13.",
    joker_misplaced: "Le joker ne convient pas à cette place.",
    colour_twice: (tile) => `Un groupe ne peut pas contenir deux fois le ${tile}.`,
    number_twice: (tile) => `Une suite ne peut pas contenir deux fois le ${tile}.`,
    notInRun: (tile) => `Le ${tile} ne va pas dans cette suite : sa couleur est différente.`,
    notInGroup: (tile) => `Le ${tile} ne va pas dans ce groupe : son nombre est différent.`,
    gap: (tile) => `Cette suite a un trou : il manque le ${tile}.`,
  },
  looseJoker: "Le joker doit être replacé dans une combinaison pendant ce tour.",
  refusal: {
    tile_not_yours: (tile) => `Vous n’avez pas de ${tile} à poser.`,
    table_tile_missing: (tile) => `Le ${tile} était sur la table et doit y rester.`,
    joker_not_replaced: (tile) =>
      `Le joker vaut ${tile}. Pour le libérer, posez cette tuile depuis votre chevalet.`,
    no_tile_played: "Posez au moins une tuile de votre chevalet, ou piochez.",
    opening_touches_table: "Votre ouverture doit venir de votre seul chevalet, sans toucher à la table.",
    opening_too_low: (worth, needed) => `Votre ouverture vaut ${worth} ; il faut au moins ${needed}.`,
  },
} satisfies typeof en;
