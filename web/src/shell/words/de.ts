import type en from "./en";

export default {
  sections: {
    play: "Spielen",
    people: "Mit anderen",
    realTiles: "Echte Steine",
    learn: "Lernen",
    me: "Ich",
  },
  thisGame: "Dieses Spiel",
  ease: "Augen und Hände",
  againstComputers: "Gegen Computer",
  enterCode: "Code eingeben",
  settings: "Einstellungen",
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
