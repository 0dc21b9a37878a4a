import type en from "./en";

export default {
  sections: {
    play: "Spelen",
    people: "Met anderen",
    realTiles: "Echte stenen",
    learn: "Leren",
    me: "Ik",
  },
  thisGame: "Dit spel",
  ease: "Ogen en handen",
  againstComputers: "Tegen computers",
  enterCode: "Code invoeren",
  settings: "Instellingen",
  language: "Taal",
  theme: "Thema",
  themes: {
    auto: "Auto",
    light: "Licht",
    dark: "Donker",
  },
  speed: "Tempo van de anderen",
  speeds: {
    slow: "Langzaam",
    normal: "Normaal",
    fast: "Snel",
    instant: "Direct",
  },
  sound: "Geluid",
  reactions: "Reacties tonen",
  waitingGames: (n) => `Spellen die op je wachten: ${n}`,
} satisfies typeof en;
