import type en from "./en";

export default {
  sections: {
    play: "Jouer",
    people: "À plusieurs",
    realTiles: "Vraies tuiles",
    learn: "Apprendre",
    me: "Moi",
  },
  thisGame: "Cette partie",
  ease: "Vue et mains",
  againstComputers: "Contre l’ordinateur",
  enterCode: "Saisir un code",
  settings: "Réglages",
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
