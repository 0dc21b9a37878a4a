import type en from "./en";

export default {
  opponents: "Gegner",
  matchLine: "Gegner deiner Stärke, für jedes Spiel neu gewählt.",
  matchLater: "Gegner deiner Stärke, sobald du ein Spiel beendet hast.",
  beaten: "besiegt",
  youAreHere: "Hier stehst du",
  youAreAboutHere: "Etwa hier stehst du",
  mix: "Gegner mischen",
  fairPlay:
    "Kein Computer sieht einen verdeckten Stein, und beim Mischen wird nie nachgeholfen, weder für noch gegen dich.",
  yourRating: "Deine Wertung",
  settling: "Sie pendelt sich noch ein und macht darum große Sprünge.",
} satisfies typeof en;
