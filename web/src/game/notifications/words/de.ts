import type en from "./en";

export default {
  label: "Benachrichtigungen auf diesem Gerät",
  occasions: "Wenn du dran bist, ein Spiel gefunden ist oder deine Zeit knapp wird.",
  offer: "Benachrichtige mich",
  switchedOn: "Dieses Gerät meldet sich, wenn du dran bist.",
  blocked:
    "Dein Browser blockiert Benachrichtigungen dieser Seite. Du kannst sie in seinen Einstellungen erlauben.",
  failed: "Dieser Browser konnte die Benachrichtigungen nicht einschalten.",
  unsupported:
    "Dieser Browser kennt keine Benachrichtigungen. Leg die Seite auf iPhone oder iPad zuerst auf den Home-Bildschirm.",
  needsHttps: "Benachrichtigungen gibt es nur auf Seiten mit sicherer Adresse (https).",
  titles: {
    turn: "Du bist dran",
    found: "Ein Spiel ist gefunden",
    hurry: "Deine Zeit ist fast um",
  },
} satisfies typeof en;
