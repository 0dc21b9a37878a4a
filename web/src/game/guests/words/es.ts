import type en from "./en";

export default {
  crash: (name) => `${name} ha fallado, así que roba.`,
  stall: (name) => `${name} no ha respondido a tiempo, así que roba.`,
  bad_answer: (name) => `${name} ha dado una respuesta sin sentido, así que roba.`,
  illegal_move: (name) => `${name} ha intentado una jugada no permitida, así que roba.`,
  gone: (name, standIn) => `${name} ya no está en este sitio. ${standIn} termina la partida en su lugar.`,
} satisfies typeof en;
