import type en from "./en";

export default {
  waiting: "Warten auf den Server. Beim allerersten Start braucht der Löser etwa eine Minute.",
  step: {
    tile: (name) => name,
    joker: "den Joker",
    jokers: (n) => `${n} Joker`,
    colour: {
      k: "schwarzen",
      r: "roten",
      b: "blauen",
      o: "orangen",
    },
    run: (colour, numbers) => `der ${colour} Reihe ${numbers}`,
    group: (n) => `der ${n}er-Gruppe`,
    setWith: (tile) => `der Kombination mit ${tile}`,
    from: (tiles, set) => `${tiles} aus ${set}`,
    leftover: (tiles) => `${tiles} (übrig)`,
    take: (tiles) => `Nimm ${tiles}.`,
    kind: {
      run: "neue Reihe",
      group: "neue Gruppe",
    },
    layRack: (tiles, kind) => `Lege ${tiles} von deinem Ständer als ${kind}.`,
    addRack: (tiles, set) => `Lege ${tiles} von deinem Ständer zu ${set}.`,
    lay: (kind) => `Lege sie als ${kind}.`,
    layWith: (_n, tiles) => `Lege ${tiles} von deinem Ständer dazu.`,
    add: (n, set) => `Lege ${n === 1 ? "den Stein" : "die Steine"} zu ${set}.`,
    addToo: (tiles) => `Lege auch ${tiles} von deinem Ständer dazu.`,
    slide: (set) => `Versetze den Joker in ${set}.`,
    frees: "Damit ist der Joker frei.",
    renames: (tile) => `Der Joker rückt weiter und steht nun für: ${tile}.`,
  },
} satisfies typeof en;
