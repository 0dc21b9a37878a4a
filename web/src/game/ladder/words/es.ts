import type en from "./en";

export default {
  opponents: "Rivales",
  matchLine: "Rivales de tu nivel, elegidos de nuevo en cada partida.",
  matchLater: "Rivales de tu nivel, en cuanto termines una partida.",
  beaten: "superado",
  youAreHere: "Estás aquí",
  youAreAboutHere: "Estás más o menos aquí",
  mix: "Mezclar rivales",
  fairPlay:
    "Ningún ordenador ve las fichas ocultas, y el reparto nunca se retoca, ni a tu favor ni en tu contra.",
  yourRating: "Tu nivel",
  settling: "Aún se está ajustando, por eso da saltos grandes.",
} satisfies typeof en;
