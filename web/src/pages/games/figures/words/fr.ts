import type en from "./en";

export default {
  title: "Contre chaque ordinateur",
  against: "Contre",
  games: "Parties",
  wins: "Victoires",
  meanScore: "Score moyen",
  nearest: (name) => `Il est le plus proche de celui de ${name}.`,
  course: (games, from, to) => `Votre classement est passé de ${from} à ${to}. Parties : ${games}.`,
  since: (games, day) => `${games === 1 ? "1 partie" : `${games} parties`} depuis le ${day}`,
} satisfies typeof en;
