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
  resigned: "Opgegeven",
  left: "Een computer speelt voor je",
  stoodIn: "Een computer speelde voor je",
  stoodInFor: (name) => `Een computer voor ${name}`,
  finalRanking: "Eindstand van het toernooi",
  kinds: {
    paired: "Met onbekenden",
    event: "Op een toernooi",
    solo: "Solo",
    practice: "Oefening",
    offline: "Offline",
    friends: "Vrienden",
  },
  phases: {
    lobby: "Niet begonnen",
    playing: "Bezig",
    over: "Tussen twee spellen",
  },
  invitations: "Uitnodigingen",
  invitedBy: (name) => `${name} nodigt je uit`,
  decline: (name) => `Uitnodiging van ${name} afslaan`,
  timeLeft: (time) => `nog ${time}`,
  removing: {
    label: (names) => `Spel met ${names} verwijderen`,
    title: "Dit spel uit je lijst verwijderen?",
    remove: "Verwijderen",
    leave: "Tafel verlaten",
    onlyListed: "Je rating blijft zoals die is.",
    hides: "Het telt nog mee voor je rating en je cijfers, en de link blijft werken.",
    freesSeat: "Je geeft je plaats aan deze tafel op.",
    standIn:
      "Je verlaat de tafel en een computer speelt voor je verder. Via de link van de tafel kom je terug op je plaats.",
    resigns:
      "Je geeft het spel op. Ben je al aan de beurt geweest, dan telt dat als verlies, ook voor je rating.",
  },
} satisfies typeof en;
