import type en from "./en";

export default {
  typeCode: "Heb je een tafelcode?",
  goToTable: "Naar de tafel",
  badCode: "Een code bestaat uit een paar letters en cijfers, zoals op het scherm van de host.",
  unfinished: "Lopende spellen",
  past: "Gespeelde spellen",
  noneYet: "Nog geen.",
  older: "Oudere spellen",
  won: "Gewonnen",
  left: "Een computer speelt voor je",
  stoodIn: "Een computer speelde voor je",
  stoodInFor: (name) => `Een computer voor ${name}`,
  finalRanking: "Eindstand van het toernooi",
  kinds: {
    paired: "Met onbekenden",
    solo: "Solo",
    practice: "Oefening",
    friends: "Vrienden",
  },
  phases: {
    lobby: "Niet begonnen",
    playing: "Bezig",
    over: "Tussen twee spellen",
  },
} satisfies typeof en;
