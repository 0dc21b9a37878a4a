import type en from "./en";

export default {
  typeCode: "Hast du einen Tischcode?",
  goToTable: "Zum Tisch",
  badCode: "Ein Code besteht aus wenigen Buchstaben und Ziffern, wie beim Gastgeber angezeigt.",
  unfinished: "Laufende Spiele",
  past: "Beendete Spiele",
  noneYet: "Noch keine.",
  older: "Ältere Spiele",
  won: "Gewonnen",
  resigned: "Aufgegeben",
  left: "Ein Computer spielt für dich",
  stoodIn: "Ein Computer spielte für dich",
  stoodInFor: (name) => `Ein Computer für ${name}`,
  finalRanking: "Endstand des Turniers",
  kinds: {
    paired: "Mit Fremden",
    event: "Bei einem Turnier",
    solo: "Allein",
    practice: "Übung",
    offline: "Offline",
    friends: "Freunde",
  },
  phases: {
    lobby: "Nicht begonnen",
    playing: "Läuft",
    over: "Zwischen zwei Spielen",
  },
  invitations: "Einladungen",
  invitedBy: (name) => `${name} lädt dich ein`,
  decline: (name) => `Einladung von ${name} ablehnen`,
  timeLeft: (time) => `noch ${time}`,
  removing: {
    label: (names) => `Spiel mit ${names} entfernen`,
    title: "Dieses Spiel aus deiner Liste entfernen?",
    remove: "Entfernen",
    leave: "Tisch verlassen",
    onlyListed: "Deine Wertung bleibt, wie sie ist.",
    hides: "Es zählt weiter für deine Wertung und deine Statistik, und sein Link bleibt gültig.",
    freesSeat: "Du gibst deinen Platz an diesem Tisch frei.",
    standIn:
      "Du verlässt den Tisch, und ein Computer spielt für dich weiter. Über den Link zum Tisch kommst du an deinen Platz zurück.",
    resigns:
      "Du gibst das Spiel auf. Warst du schon am Zug, zählt das als Niederlage, auch für deine Wertung.",
  },
} satisfies typeof en;
