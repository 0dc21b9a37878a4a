import type en from "./en";

export default {
  title: "Deine Zahlen",
  against: "Gegen",
  games: "Spiele",
  wins: "Siege",
  meanScore: "Punkteschnitt",
  recent: (wins, games, level) => `Du hast ${wins} deiner letzten ${games} Spiele gegen „${level}“ gewonnen.`,
  advice: {
    up: (level) => `Zeit für mehr: Versuche „${level}“.`,
    down: (level) => `Gegen „${level}“ wird es ausgeglichener.`,
    stay: (level) => `Bleib vorerst bei „${level}“.`,
    too_soon: (level) =>
      `Nach fünf Spielen gegen „${level}“ siehst du hier, ob du die Stärke wechseln solltest.`,
  },
} satisfies typeof en;
