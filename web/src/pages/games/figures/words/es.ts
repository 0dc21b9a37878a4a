import type en from "./en";

export default {
  title: "Contra cada ordenador",
  against: "Contra",
  games: "Partidas",
  wins: "Victorias",
  meanScore: "Puntuación media",
  nearest: (name) => `El más cercano es el de ${name}.`,
  course: (games, from, to) => `Tu nivel pasó de ${from} a ${to}. Partidas: ${games}.`,
  since: (games, day) => `${games === 1 ? "1 partida" : `${games} partidas`} desde el ${day}`,
} satisfies typeof en;
