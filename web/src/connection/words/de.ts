import type en from "./en";

export default {
  refused: "Der Server hat das abgelehnt. Nichts wurde geändert.",
  refusals: {
    locked: "Dieser Tisch nimmt niemanden mehr auf.",
    removed: "Der Gastgeber hat dich von diesem Tisch entfernt.",
    banned: "Auf dieser Seite darfst du nicht mit anderen spielen. Gegen Computer geht es weiterhin.",
    not_invited: "Diese Seite ist nur für Eingeladene. Öffne den Einladungslink, den du bekommen hast.",
    game_in_progress: "Diese Stellung spielst du gerade in einer gewerteten Partie. Frag danach noch einmal.",
    stale: "Das Spiel ist inzwischen weitergegangen.",
    not_your_turn: "Du bist nicht dran.",
    not_seated: "Du hast keinen Platz an diesem Tisch.",
    not_host: "Das kann nur der Gastgeber.",
    wrong_phase: "Das geht an dieser Stelle des Spiels nicht.",
    already_seated: "Du hast schon einen Platz an diesem Tisch.",
    name_taken: "So heißt schon jemand an diesem Tisch. Wähle einen anderen Namen.",
    room_full: "Die Plätze reichen nicht: vier, oder sechs mit dem großen Spiel.",
    too_few_players: "Ein Spiel braucht mindestens zwei Spieler.",
    no_such_seat: "Diesen Platz gibt es nicht mehr.",
    player_is_here: "Diese Person ist noch da.",
    bad_seat_key: "Dieser Platz-Link gilt nicht mehr. Kopiere einen neuen auf dem Gerät, das den Platz hat.",
    not_found: "Es gibt keinen Tisch mit diesem Code. Prüfe ihn oder bitte um einen neuen Link.",
    signed_out: "Dieses Gerät wurde abgemeldet oder hat sich neu angemeldet.",
    no_cookie: "Ein Cookie hält deinen Platz. Erlaube Cookies für diese Seite und lade neu.",
    unreadable:
      "Der Server kann dieses gespeicherte Spiel nicht lesen. Deine anderen Spiele sind nicht betroffen.",
  },
} satisfies typeof en;
