import type en from "./en";

export default {
  waiting: "Esperando al servidor. En el primer arranque, el solucionador necesita cerca de un minuto.",
  step: {
    tile: (name) => `el ${name}`,
    joker: "el comodín",
    jokers: (n) => `${n} comodines`,
    colour: {
      k: "negra",
      r: "roja",
      b: "azul",
      o: "naranja",
    },
    run: (colour, numbers) => `la escalera ${colour} ${numbers}`,
    group: (n) => `el grupo de ${n}`,
    setWith: (tile) => `la combinación del ${tile}`,
    from: (tiles, set) => `${tiles} de ${set}`.replace(" de el ", " del "),
    leftover: (tiles) => `${tiles} (de sobra)`,
    take: (tiles) => `Toma ${tiles}.`,
    kind: {
      run: "una escalera nueva",
      group: "un grupo nuevo",
    },
    layRack: (tiles, kind) => `Forma ${kind} con ${tiles} de tu atril.`,
    addRack: (tiles, set) => `Amplía ${set} con ${tiles} de tu atril.`,
    lay: (kind) => `Forma con ellas ${kind}.`,
    layWith: (n, tiles) => `${n === 1 ? "Ponla" : "Ponlas"} con ${tiles} de tu atril.`,
    add: (n, set) => `Amplía con ${n === 1 ? "ella" : "ellas"} ${set}.`,
    addToo: (tiles) => `Añade también ${tiles} de tu atril.`,
    slide: (set) => `Cambia de sitio el comodín en ${set}.`,
    frees: "Así se libera el comodín.",
    renames: (tile) => `El comodín se mueve y ahora sustituye al ${tile}.`,
  },
} satisfies typeof en;
