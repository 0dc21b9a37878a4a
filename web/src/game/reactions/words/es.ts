import type en from "./en";

export default {
  hello: "¡Hola!",
  well_played: "¡Bien jugado!",
  wow: "¡Guau!",
  oops: "¡Uy!",
  thinking: "Pensando…",
  good_game: "¡Buena partida!",
} satisfies typeof en;
