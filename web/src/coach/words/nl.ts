import type en from "./en";

export default {
  waiting: "Wachten op de server. Bij de allereerste start heeft de oplosser ongeveer een minuut nodig.",
  step: {
    tile: (name) => name,
    joker: "de joker",
    jokers: (n) => `${n} jokers`,
    colour: {
      k: "zwarte",
      r: "rode",
      b: "blauwe",
      o: "oranje",
    },
    run: (colour, numbers) => `de ${colour} rij ${numbers}`,
    group: (n) => `de groep van ${n}`,
    setWith: (tile) => `de set met ${tile}`,
    from: (tiles, set) => `${tiles} uit ${set}`,
    leftover: (tiles) => `${tiles} (over)`,
    take: (tiles) => `Pak ${tiles}.`,
    kind: {
      run: "nieuwe rij",
      group: "nieuwe groep",
    },
    layRack: (tiles, kind) => `Leg ${tiles} van je plankje als ${kind}.`,
    addRack: (tiles, set) => `Leg ${tiles} van je plankje bij ${set}.`,
    lay: (kind) => `Leg ze als ${kind}.`,
    layWith: (_n, tiles) => `Leg er ${tiles} van je plankje bij.`,
    add: (n, set) => `Leg ${n === 1 ? "de steen" : "de stenen"} bij ${set}.`,
    addToo: (tiles) => `Leg er ook ${tiles} van je plankje bij.`,
    slide: (set) => `Verplaats de joker binnen ${set}.`,
    frees: "Zo komt de joker vrij.",
    renames: (tile) => `De joker schuift op en staat nu voor ${tile}.`,
  },
} satisfies typeof en;
