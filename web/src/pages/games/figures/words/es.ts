import type en from "./en";

export default {
  title: "Tus cifras",
  against: "Contra",
  games: "Partidas",
  wins: "Victorias",
  meanScore: "Puntuación media",
  recent: (wins, games, level) => `Has ganado ${wins} de tus últimas ${games} partidas contra «${level}».`,
  advice: {
    up: (level) => `Es hora de subir: prueba «${level}».`,
    down: (level) => `Contra «${level}» las partidas estarán más igualadas.`,
    stay: (level) => `Sigue con «${level}» por ahora.`,
    too_soon: (level) => `Tras cinco partidas contra «${level}», verás aquí si te conviene subir o bajar.`,
  },
} satisfies typeof en;
