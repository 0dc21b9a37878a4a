import type en from "./en";

export default {
  offline: "Sin conexión",
  yourGame: "Tu partida sin conexión",
  playOnline: "Jugar en línea",
  backOnline: "Volver a la partida en línea",
  otherWaits: "Esta partida es sin conexión. Tu partida en línea sigue como la dejaste.",
  needsConnection: "Esta página necesita conexión.",
  gamesAreKept: "Tus partidas terminadas sin conexión están guardadas y aparecerán aquí cuando te conectes.",
  strongest: (rating: number) =>
    `Sin conexión, ningún rival pasa de ${rating}. Los más fuertes necesitan conexión.`,
  fetching: (done: string, total: string) => `Descargando para jugar sin conexión: ${done} de ${total}`,
  preparing: "Preparando…",
  ready: "Listo para jugar sin conexión",
  unstored:
    "Este dispositivo está lleno o no deja guardar. Puedes seguir, pero al cerrar la página se perderán las nuevas jugadas.",
  refusals: {
    not_found: "Esta partida sin conexión no está en este dispositivo.",
    unreadable:
      "Esta partida guardada no se puede abrir. Se conserva, y quizá se abra tras la próxima actualización.",
    unavailable:
      "El juego sin conexión no pudo iniciarse en este dispositivo. Tus partidas se conservan. Conéctate una vez y vuelve a intentarlo.",
  },
  obstacles: {
    insecure:
      "Los navegadores solo permiten jugar sin conexión en una dirección que empiece por https://, y esta no lo hace. Pide una a quien administra este sitio. Con conexión, todo funciona como siempre.",
    unsupported:
      "Este navegador no permite jugar sin conexión, o no en una ventana privada. Prueba con una ventana normal o un navegador más reciente.",
    refused:
      "El navegador no deja que este sitio guarde nada. Permite las cookies y los datos de sitios, o sal de la ventana privada, y vuelve a intentarlo.",
    full: "No hay espacio suficiente en este dispositivo. Libera unos 20 MB y vuelve a intentarlo.",
    unreachable: "La descarga necesita conexión. Seguirá donde se quedó.",
  },
} satisfies typeof en;
