import type en from "./en";

export default {
  title: "Gegen jeden Computer",
  against: "Gegen",
  games: "Spiele",
  wins: "Siege",
  meanScore: "Punkteschnitt",
  nearest: (name) => `Sie liegt am nächsten bei ${name}.`,
  course: (games, from, to) => `Deine Wertung ging von ${from} auf ${to}. Spiele: ${games}.`,
  since: (games, day) => `${games === 1 ? "1 Spiel" : `${games} Spiele`} seit ${day}`,
} satisfies typeof en;
