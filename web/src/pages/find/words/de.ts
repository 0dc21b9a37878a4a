import type en from "./en";

export default {
  players: "Spieler",
  seats: { 2: "Zwei", 4: "Bis zu vier" },
  pace: "Tempo",
  paces: { quick: "Schnell", relaxed: "Gemütlich", days: "Tage" },
  aTurn: (time) => `${time} pro Zug`,
  terms: "Das Spiel wird gewertet, mit Standardregeln und ohne Tipps.",
  badAddress: "Diese Spielerzahl oder dieses Tempo aus dem Link gibt es nicht. Wähle hier.",
  searching: "Suche Mitspieler …",
  nobodyWaits: "Bei diesem Tempo wartet gerade sonst niemand.",
  othersWait: (n) => `Andere, die bei diesem Tempo warten: ${n}.`,
  atOtherPaces: (counts) => `Bei anderem Tempo: ${counts}.`,
  heldBack: (time) =>
    `Du hast in den letzten Tagen mehrere Spiele verlassen. Darum beginnt deine Suche erst in ${time}.`,
  meanwhile:
    "Spiel ruhig etwas, während du wartest. Sobald ein Spiel gefunden ist, bringen wir dich an den Tisch.",
  mayClose:
    "Du kannst die Seite schließen. Die Suche läuft zwei Wochen, und das Spiel steht dann unter „Meine Spiele“.",
  soloGame: "Solange allein spielen",
  puzzle: "Ein Rätsel lösen",
  computers: "Mit Computern auffüllen",
  stop: "Suche beenden",
  found: "Spiel gefunden! Zum Tisch",
  foundAnyway: "Gerade eben wurde noch ein Spiel für dich gefunden.",
  tables: "Offene Tische",
  noTables:
    "Gerade ist kein Tisch offen. Du kannst selbst einen Tisch für Freunde eröffnen und alle mitspielen lassen.",
  freeSeats: (n) => `freie Plätze: ${n}`,
  sitDown: "Platz nehmen",
  invitations: "Einladungen",
  noInvitations: "Wenn dich jemand nach einem Spiel wieder einlädt, steht es hier.",
  invitesYou: (name) => `${name} lädt dich zu einem Spiel ein.`,
  accept: "Annehmen",
  decline: "Ablehnen",
  opponents: "Letzte Gegner",
  noOpponents: "Nach einem Spiel mit anderen kannst du sie von hier aus wieder einladen.",
  invite: "Einladen",
  invited: (name) => `${name} ist an diesen Tisch eingeladen.`,
  block: "Blockieren",
  unblock: "Freigeben",
  blockTitle: (name) => `${name} blockieren?`,
  blockText:
    "Ihr werdet nicht mehr zusammengesetzt, und die Person kann dich weder einladen noch an deinen Tisch kommen. Sie erfährt es nicht.",
  leaderboard: "Bestenliste",
  noLeaders: (games, days) =>
    `Platz eins ist noch frei. Wer in ${days} Tagen ${games} Spiele gegen Menschen beendet, steht hier.`,
} satisfies typeof en;
