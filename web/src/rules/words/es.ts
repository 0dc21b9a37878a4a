import type en from "./en";

export default {
  tile: {
    k: (n) => `${n} negro`,
    r: (n) => `${n} rojo`,
    b: (n) => `${n} azul`,
    o: (n) => `${n} naranja`,
  },
  joker: "comodín",
  jokerAs: (tiles) => `comodín como ${tiles}`,
  set: {
    run: (tiles) => `Escalera: ${tiles}`,
    group: (tiles) => `Grupo: ${tiles}`,
    invalid: (tiles) => `Combinación no válida: ${tiles}`,
  },
  fault: {
    too_short: "Una combinación necesita al menos tres fichas.",
    only_jokers: "Una combinación necesita al menos una ficha con número.",
    group_too_large: "Un grupo tiene como máximo cuatro fichas.",
    mixed: "Una combinación es una escalera de un color o un grupo de un mismo número.",
    wraps: "Una escalera termina en 13 y no sigue con el 1.",
    past_13: "Una escalera no puede pasar del 13.",
    joker_misplaced: "El comodín no encaja en ese lugar.",
    colour_twice: (tile) => `Un grupo no puede tener dos veces el ${tile}.`,
    number_twice: (tile) => `Una escalera no puede tener dos veces el ${tile}.`,
    notInRun: (tile) => `El ${tile} no encaja en esta escalera: es de otro color.`,
    notInGroup: (tile) => `El ${tile} no encaja en este grupo: es de otro número.`,
    gap: (tile) => `Esta escalera tiene un hueco: falta el ${tile}.`,
  },
  looseJoker: "El comodín debe usarse en una combinación en este turno.",
  refusal: {
    tile_not_yours: (tile) => `No tienes ningún ${tile} que poner.`,
    table_tile_missing: (tile) => `El ${tile} estaba en la mesa y debe quedarse en ella.`,
    joker_not_replaced: (tile) =>
      `El comodín vale por el ${tile}. Para liberarlo, pon esa ficha de tu atril.`,
    no_tile_played: "Pon al menos una ficha de tu atril, o roba.",
    opening_touches_table: "Tu apertura debe salir solo de tu atril, sin tocar la mesa.",
    opening_too_low: (worth, needed) => `Tu apertura vale ${worth} y necesita al menos ${needed}.`,
  },
} satisfies typeof en;
