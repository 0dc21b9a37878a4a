import type en from "./en";

export default {
  tile: {
    k: (n) => `zwart ${n}`,
    r: (n) => `rood ${n}`,
    b: (n) => `blauw ${n}`,
    o: (n) => `oranje ${n}`,
  },
  joker: "joker",
  jokerAs: (tiles) => `joker als ${tiles}`,
  set: {
    run: (tiles) => `Rij: ${tiles}`,
    group: (tiles) => `Groep: ${tiles}`,
    invalid: (tiles) => `Geen geldige set: ${tiles}`,
  },
  fault: {
    too_short: "Een set heeft minstens drie stenen nodig.",
    only_jokers: "Een set heeft minstens één steen met een getal nodig.",
    group_too_large: "Een groep heeft hoogstens vier stenen.",
    mixed: "Een set is een rij in één kleur of een groep van één getal.",
    wraps: "Een rij eindigt bij 13 en loopt niet door naar 1.",
    past_13: "Een rij gaat niet verder dan 13.",
    joker_misplaced: "De joker past niet op die plek.",
    colour_twice: (tile) => `Een groep mag ${tile} niet twee keer bevatten.`,
    number_twice: (tile) => `Een rij mag ${tile} niet twee keer bevatten.`,
    notInRun: (tile) => `In deze rij past ${tile} niet: de kleur is anders.`,
    notInGroup: (tile) => `In deze groep past ${tile} niet: het getal is anders.`,
    gap: (tile) => `Deze rij heeft een gat: ${tile} ontbreekt.`,
  },
  looseJoker: "De joker moet deze beurt in een set worden gebruikt.",
  refusal: {
    tile_not_yours: (tile) => `Je hebt geen ${tile} om te leggen.`,
    table_tile_missing: (tile) => `De steen ${tile} lag op tafel en moet daar blijven.`,
    joker_not_replaced: (tile) =>
      `De joker staat voor ${tile}. Leg die steen van je plankje om hem vrij te maken.`,
    no_tile_played: "Leg minstens één steen van je plankje, of pak er een.",
    opening_touches_table: "Je opening moet helemaal van je plankje komen en de tafel ongemoeid laten.",
    opening_too_low: (worth, needed) => `Je opening is ${worth} waard en moet minstens ${needed} zijn.`,
  },
} satisfies typeof en;
