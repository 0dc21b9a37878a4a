import type en from "./en";

export default {
  tile: {
    k: (n) => `Schwarz ${n}`,
    r: (n) => `Rot ${n}`,
    b: (n) => `Blau ${n}`,
    o: (n) => `Orange ${n}`,
  },
  joker: "Joker",
  jokerAs: (tiles) => `Joker als ${tiles}`,
  set: {
    run: (tiles) => `Reihe: ${tiles}`,
    group: (tiles) => `Gruppe: ${tiles}`,
    invalid: (tiles) => `Keine gültige Kombination: ${tiles}`,
  },
  fault: {
    too_short: "Eine Kombination braucht mindestens drei Steine.",
    only_jokers: "Eine Kombination braucht mindestens einen Zahlenstein.",
    group_too_large: "Eine Gruppe hat höchstens vier Steine.",
    mixed: "Eine Kombination ist eine Reihe in einer Farbe oder eine Gruppe mit einer Zahl.",
    wraps: "Eine Reihe endet bei 13 und geht nicht mit 1 weiter.",
    past_13: "Eine Reihe geht nicht über 13 hinaus.",
    joker_misplaced: "Der Joker passt nicht an diese Stelle.",
    colour_twice: (tile) => `Eine Gruppe darf ${tile} nicht zweimal enthalten.`,
    number_twice: (tile) => `Eine Reihe darf ${tile} nicht zweimal enthalten.`,
    notInRun: (tile) => `In diese Reihe passt ${tile} nicht: Die Farbe ist anders.`,
    notInGroup: (tile) => `In diese Gruppe passt ${tile} nicht: Die Zahl ist anders.`,
    gap: (tile) => `Diese Reihe hat eine Lücke: ${tile} fehlt.`,
  },
  looseJoker: "Der Joker muss in diesem Zug in eine Kombination.",
  refusal: {
    tile_not_yours: (tile) => `Du hast den Stein ${tile} nicht.`,
    table_tile_missing: (tile) => `${tile} lag auf dem Tisch und muss dort bleiben.`,
    joker_not_replaced: (tile) =>
      `Der Joker steht für ${tile}. Um ihn zu befreien, lege diesen Stein von deinem Ständer.`,
    no_tile_played: "Lege mindestens einen Stein von deinem Ständer oder ziehe.",
    opening_touches_table:
      "Deine Erstauslage muss allein von deinem Ständer kommen und den Tisch unverändert lassen.",
    opening_too_low: (worth, needed) => `Deine Erstauslage zählt ${worth}, nötig sind mindestens ${needed}.`,
  },
} satisfies typeof en;
