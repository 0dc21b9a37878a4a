import type en from "./en";

export default {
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
