import type en from "./en";

export default {
  language: "Langue",
  theme: "Thème",
  themes: {
    auto: "Auto",
    light: "Clair",
    dark: "Sombre",
  },
  speed: "Vitesse des adversaires",
  speeds: {
    slow: "Lente",
    normal: "Normale",
    fast: "Rapide",
    instant: "Immédiate",
  },
  sound: "Son",
  reactions: "Afficher les réactions",
  waitingGames: (n) => `Parties qui vous attendent : ${n}`,
} satisfies typeof en;
