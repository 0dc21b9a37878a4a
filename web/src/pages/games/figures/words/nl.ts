import type en from "./en";

export default {
  title: "Tegen elke computer",
  against: "Tegen",
  games: "Spellen",
  wins: "Gewonnen",
  meanScore: "Gemiddelde score",
  nearest: (name) => `Het dichtst in de buurt komt ${name}.`,
  course: (games, from, to) => `Je rating ging van ${from} naar ${to}. Spellen: ${games}.`,
  since: (games, day) => `${games === 1 ? "1 spel" : `${games} spellen`} sinds ${day}`,
} satisfies typeof en;
