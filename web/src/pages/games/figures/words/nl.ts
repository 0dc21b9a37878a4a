import type en from "./en";

export default {
  title: "Jouw cijfers",
  against: "Tegen",
  games: "Spellen",
  wins: "Gewonnen",
  meanScore: "Gemiddelde score",
  recent: (wins, games, level) => `Je won ${wins} van je laatste ${games} spellen tegen ‘${level}’.`,
  advice: {
    up: (level) => `Tijd voor een stap omhoog: probeer ‘${level}’.`,
    down: (level) => `Tegen ‘${level}’ wordt het spannender.`,
    stay: (level) => `Blijf voorlopig bij ‘${level}’.`,
    too_soon: (level) =>
      `Na vijf spellen tegen ‘${level}’ zie je hier of je een niveau omhoog of omlaag kunt.`,
  },
} satisfies typeof en;
