import type en from "./en";

export default {
  readyLine:
    "Ohne Empfang öffnest du Rummikub einfach wie immer. Jeder Zug wird auf diesem Gerät gespeichert.",
  size: (sent: string, stored: string) =>
    `Der Download hat ${sent} und belegt ${stored} auf dem Gerät. Er aktualisiert sich selbst.`,
  removed: "Der Download ist entfernt. Deine Offline-Spiele bleiben erhalten.",
  fetch: "Erneut herunterladen",
  remove: "Download entfernen",
  worksTitle: "Ohne Verbindung",
  works: [
    "Ganze Spiele gegen die Computer bis Kompass, mit allen Regeln und der Glühbirne",
    "Die Lektion und die Regeln",
    "Punktezettel und Uhr für echte Steine",
    "Die Tagesrätsel für zwei Wochen und 60 weitere",
  ],
  afterwards:
    "Sobald du wieder online bist, kommen beendete Spiele zu „Meine Spiele“, wo du sie analysieren kannst. Deine Wertung ändern sie nicht.",
  needsServer: "Andere Leute, die stärkeren Computer, Analysen und der Löser brauchen eine Verbindung.",
  installTitle: "Als App installieren",
  installLine:
    "Rummikub bekommt ein eigenes Symbol, füllt den Bildschirm und bewahrt deine Spiele sicherer auf.",
  install: "Installieren",
  installByMenu:
    "Wähle im Menü des Browsers „Installieren“ oder „Zum Home-Bildschirm“. Auf iPhone und iPad steht das unter „Teilen“. Öffne die App dann einmal mit Verbindung.",
  gamesTitle: "Auf diesem Gerät",
  waiting: (count: number) => `Beendete Spiele, die auf eine Verbindung warten: ${count}`,
  refused: (when: string) => `Der Server hat das Spiel vom ${when} nicht angenommen.`,
  saveFile: "Als Datei speichern",
} satisfies typeof en;
