import type en from "./en";

export default {
  menu: "Menú",
  close: "Cerrar",
  cancel: "Cancelar",
  retry: "Reintentar",
  loading: "Cargando…",
  backToGame: "Volver a la partida",
  notFound: "No hay nada en esta dirección.",
  unreachable: "No se puede conectar con el servidor ahora.",
  tooFast: "Demasiadas peticiones. Espera un momento y vuelve a intentarlo.",
  failed: "Algo ha fallado. Tus partidas están guardadas.",
  pages: {
    play: "Jugar",
    find: "Buscar partida",
    games: "Mis partidas",
    rules: "Reglas",
    lesson: "Lección",
    puzzle: "Problemas",
    solver: "Solucionador",
    review: "Análisis de partida",
    me: "Yo",
  },
  copy: "Copiar",
  copied: "Copiado",
  largePrint: "Letra grande",
  steadyHands: "Pulso firme",
} satisfies typeof en;
