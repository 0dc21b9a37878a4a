import type en from "./en";

export default {
  language: "Sprache",
  theme: "Design",
  themes: {
    auto: "Auto",
    light: "Hell",
    dark: "Dunkel",
  },
  speed: "Tempo der Mitspieler",
  speeds: {
    slow: "Langsam",
    normal: "Normal",
    fast: "Schnell",
    instant: "Sofort",
  },
  sound: "Ton",
  reactions: "Reaktionen zeigen",
  waitingGames: (n) => `Spiele, die auf dich warten: ${n}`,
} satisfies typeof en;
