export default {
  language: "Language",
  theme: "Theme",
  themes: {
    auto: "Auto",
    light: "Light",
    dark: "Dark",
  },
  speed: "Speed of others’ turns",
  speeds: {
    slow: "Slow",
    normal: "Normal",
    fast: "Fast",
    instant: "Instant",
  },
  sound: "Sound",
  reactions: "Show reactions",
  waitingGames: (n: number) => `Games waiting for you: ${n}`,
};
