import type en from "./en";

export default {
  sections: {
    play: "Jugar",
    people: "Con gente",
    realTiles: "Fichas de verdad",
    learn: "Aprender",
    me: "Yo",
  },
  thisGame: "Esta partida",
  ease: "Vista y manos",
  againstComputers: "Contra el ordenador",
  enterCode: "Introducir un código",
  settings: "Ajustes",
  language: "Idioma",
  theme: "Tema",
  themes: {
    auto: "Auto",
    light: "Claro",
    dark: "Oscuro",
  },
  speed: "Velocidad de los rivales",
  speeds: {
    slow: "Lenta",
    normal: "Normal",
    fast: "Rápida",
    instant: "Inmediata",
  },
  sound: "Sonido",
  reactions: "Mostrar reacciones",
  waitingGames: (n) => `Partidas que te esperan: ${n}`,
} satisfies typeof en;
