import type en from "./en";

export default {
  typeCode: "¿Tienes un código de mesa?",
  goToTable: "Ir a la mesa",
  badCode: "Un código son unas pocas letras y cifras, como en la pantalla del anfitrión.",
  unfinished: "En curso",
  past: "Partidas terminadas",
  noneYet: "Todavía ninguna.",
  older: "Partidas anteriores",
  won: "Ganada",
  left: "Un ordenador juega por ti",
  stoodIn: "Un ordenador jugó por ti",
  stoodInFor: (name) => `Un ordenador por ${name}`,
  finalRanking: "Clasificación final del torneo",
  kinds: {
    paired: "Con desconocidos",
    solo: "En solitario",
    practice: "Práctica",
    friends: "Con amigos",
  },
  phases: {
    lobby: "Sin empezar",
    playing: "En juego",
    over: "Entre partidas",
  },
} satisfies typeof en;
