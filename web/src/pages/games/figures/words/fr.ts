import type en from "./en";

export default {
  title: "Vos statistiques",
  against: "Contre",
  games: "Parties",
  wins: "Victoires",
  meanScore: "Score moyen",
  recent: (wins, games, level) =>
    `Vous avez gagné ${wins} de vos ${games} dernières parties contre « ${level} ».`,
  advice: {
    up: (level) => `Passez au niveau supérieur : essayez « ${level} ».`,
    down: (level) => `Contre « ${level} », les parties seront plus serrées.`,
    stay: (level) => `Restez à « ${level} » pour l’instant.`,
    too_soon: (level) =>
      `Après cinq parties contre « ${level} », vous verrez ici s’il vaut mieux changer de niveau.`,
  },
} satisfies typeof en;
