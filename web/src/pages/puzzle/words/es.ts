import type en from "./en";

export default {
  daily: "Problema del día",
  levels: {
    easy: "Fácil",
    medium: "Medio",
    hard: "Difícil",
  },
  levelLines: {
    easy: "Deshacer una combinación",
    medium: "Deshacer dos o tres",
    hard: "Deshacer cuatro o más",
  },
  numbered: (n) => `Problema ${n}`,
  fromPosition: "Encuentra la victoria",
  task: "Coloca todo tu atril en un solo turno. Reorganiza la mesa como quieras.",
  openingTask: "Coloca todo tu atril en un solo turno. Es también tu apertura.",
  notAll: (n) => `Es válido, pero tu atril no está vacío. Fichas que quedan: ${n}.`,
  hints: {
    sets: "Pista: dónde",
    step: "Pista: primer paso",
    answer: "Ver la solución",
  },
  breakSets: (n) =>
    n === 1
      ? "Deshaz la combinación iluminada. Las demás pueden seguir enteras."
      : `Deshaz las ${n} combinaciones iluminadas. Las demás pueden seguir enteras.`,
  breakNone: "No hay que deshacer ninguna combinación.",
  solved: "¡Resuelto! ¡Rummikub!",
  solvedLine: "Todas las fichas están en la mesa.",
  done: "Resuelto",
  streak: (n) => (n === 1 ? "Racha: 1 día" : `Racha: ${n} días`),
  nextDaily: (time) => `El próximo llega a las ${time}.`,
  next: "Siguiente problema",
  more: "Más problemas",
  missed: "Victorias que dejaste pasar",
  noneMissed: "Cuando dejes pasar una victoria en una partida, volverá aquí.",
  link: "Enlace a este problema",
  badLink: "Este enlace no contiene ningún problema. Puede que esté cortado.",
  forYou: "Problemas para ti",
  forYouLine: "Se adaptan a tu nivel",
  stillCounts: "Aún cuenta para tu racha",
  again: "Otra vez",
  rated: (n) => `Nivel ${n}`,
  yourRating: (n) => `Tu nivel en problemas: ${n}`,
  ofDay: (date) => `Problema del ${date}`,
} satisfies typeof en;
