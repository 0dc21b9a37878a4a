import type en from "./en";

export default {
  waiting: "En attente du serveur. Au tout premier démarrage, le solveur a besoin d’environ une minute.",
  step: {
    tile: (name) => `le ${name}`,
    joker: "le joker",
    jokers: (n) => `${n} jokers`,
    colour: {
      k: "noire",
      r: "rouge",
      b: "bleue",
      o: "orange",
    },
    run: (colour, numbers) => `la suite ${colour} ${numbers}`,
    group: (n) => `le groupe de ${n}`,
    setWith: (tile) => `la combinaison du ${tile}`,
    from: (tiles, set) => `${tiles} dans ${set}`,
    leftover: (tiles) => `${tiles} (en reste)`,
    take: (tiles) => `Prenez ${tiles}.`,
    kind: {
      run: "une nouvelle suite",
      group: "un nouveau groupe",
    },
    layRack: (tiles, kind) => `Formez ${kind} avec ${tiles} de votre chevalet.`,
    addRack: (tiles, set) => `Complétez ${set} avec ${tiles} de votre chevalet.`,
    lay: (kind) => `Formez-en ${kind}.`,
    layWith: (_n, tiles) => `Ajoutez-y ${tiles} de votre chevalet.`,
    add: (n, set) => `Complétez ${set} avec ${n === 1 ? "cette tuile" : "ces tuiles"}.`,
    addToo: (tiles) => `Ajoutez-y aussi ${tiles} de votre chevalet.`,
    slide: (set) => `Déplacez le joker dans ${set}.`,
    frees: "Cela libère le joker.",
    renames: (tile) => `Le joker se déplace et remplace désormais le ${tile}.`,
  },
} satisfies typeof en;
