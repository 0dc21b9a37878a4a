import type en from "./en";

export default {
  label: "Avisos en este dispositivo",
  occasions: "Cuando te toque, se encuentre una partida o se te acabe el tiempo.",
  offer: "Avísame",
  switchedOn: "Este dispositivo te avisará cuando te toque.",
  blocked: "Tu navegador bloquea los avisos de este sitio. Puedes permitirlos en sus ajustes.",
  failed: "Este navegador no ha podido activar los avisos.",
  unsupported:
    "Este navegador no tiene avisos. En un iPhone o iPad, añade antes el sitio a la pantalla de inicio.",
  needsHttps: "Los avisos solo funcionan en un sitio con dirección segura (https).",
  titles: {
    turn: "Te toca",
    found: "Se ha encontrado una partida",
    hurry: "Se te acaba el tiempo",
  },
} satisfies typeof en;
