import type en from "./en";

export default {
  offline: "Offline",
  yourGame: "Dein Offline-Spiel",
  playOnline: "Online spielen",
  backOnline: "Zurück zum Online-Spiel",
  otherWaits: "Das ist ein Offline-Spiel. Dein Online-Spiel bleibt, wie du es verlassen hast.",
  needsConnection: "Diese Seite braucht eine Verbindung.",
  gamesAreKept: "Deine beendeten Offline-Spiele sind gespeichert und erscheinen hier, sobald du online bist.",
  strongest: (rating: number) =>
    `Offline ist kein Gegner stärker als ${rating}. Die stärkeren brauchen eine Verbindung.`,
  fetching: (done: string, total: string) => `Download fürs Offline-Spiel: ${done} von ${total}`,
  preparing: "Wird vorbereitet …",
  ready: "Bereit zum Offline-Spielen",
  unstored:
    "Dieses Gerät ist voll oder speichert nicht. Du kannst weiterspielen, aber beim Schließen der Seite gehen die neuen Züge verloren.",
  refusals: {
    not_found: "Dieses Offline-Spiel ist nicht auf diesem Gerät.",
    unreadable:
      "Dieses gespeicherte Spiel lässt sich nicht öffnen. Es bleibt erhalten, und vielleicht klappt es nach dem nächsten Update.",
    unavailable:
      "Das Offline-Spiel konnte auf diesem Gerät nicht starten. Deine Spiele bleiben erhalten. Geh einmal online und versuch es noch einmal.",
  },
  obstacles: {
    insecure:
      "Browser erlauben Offline-Spiele nur unter einer Adresse, die mit https:// beginnt, und diese tut das nicht. Frag die Person, die diese Seite betreibt. Mit Verbindung geht alles wie gewohnt.",
    unsupported:
      "Dieser Browser kann nicht offline spielen, oder nicht im privaten Fenster. Nimm ein normales Fenster oder einen neueren Browser.",
    refused:
      "Der Browser lässt diese Seite nichts speichern. Erlaube Cookies und Websitedaten oder verlasse das private Fenster, und versuch es noch einmal.",
    full: "Auf diesem Gerät ist zu wenig Platz. Mach etwa 20 MB frei und versuch es noch einmal.",
    unreachable: "Der Download braucht eine Verbindung. Er macht dort weiter, wo er aufgehört hat.",
  },
} satisfies typeof en;
