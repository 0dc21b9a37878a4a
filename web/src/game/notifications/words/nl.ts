import type en from "./en";

export default {
  label: "Meldingen op dit apparaat",
  occasions: "Als je aan de beurt bent, er een spel is gevonden of je tijd bijna om is.",
  offer: "Stuur me een melding",
  switchedOn: "Dit apparaat laat weten wanneer je aan de beurt bent.",
  blocked: "Je browser blokkeert meldingen van deze site. Je kunt ze toestaan in de instellingen.",
  failed: "Deze browser kon de meldingen niet aanzetten.",
  unsupported:
    "Deze browser heeft geen meldingen. Zet de site op een iPhone of iPad eerst op je beginscherm.",
  needsHttps: "Meldingen werken alleen op een site met een beveiligd adres (https).",
  titles: {
    turn: "Jouw beurt",
    found: "Er is een spel gevonden",
    hurry: "Je tijd is bijna om",
  },
} satisfies typeof en;
