import type en from "./en";

export default {
  readyLine: "Sin cobertura, abre Rummikub como siempre. Cada jugada se guarda en este dispositivo.",
  size: (sent: string, stored: string) =>
    `La descarga es de ${sent} y ocupa ${stored} en el dispositivo. Se actualiza sola.`,
  removed: "La descarga se ha eliminado. Tus partidas sin conexión se conservan.",
  fetch: "Volver a descargar",
  remove: "Eliminar la descarga",
  worksTitle: "Sin conexión",
  works: [
    "Partidas enteras contra los ordenadores hasta Brújula, con cualquier regla y la bombilla",
    "La lección y las reglas",
    "La hoja de puntos y el reloj para fichas de verdad",
    "Dos semanas de problemas del día, y 60 más",
  ],
  afterwards:
    "Cuando vuelva la conexión, las partidas terminadas pasan a Mis partidas, donde puedes analizarlas. No cambian tu nivel.",
  needsServer:
    "Otras personas, los ordenadores más fuertes, los análisis y el solucionador necesitan conexión.",
  installTitle: "Instalar como aplicación",
  installLine: "Rummikub tendrá su propio icono, llenará la pantalla y guardará mejor tus partidas.",
  install: "Instalar",
  installByMenu:
    "En el menú del navegador, elige «Instalar» o «Añadir a pantalla de inicio». En un iPhone o iPad está en Compartir. Después abre la aplicación una vez con conexión.",
  gamesTitle: "En este dispositivo",
  waiting: (count: number) => `Partidas terminadas que esperan conexión: ${count}`,
  refused: (when: string) => `El servidor no aceptó la partida del ${when}.`,
  saveFile: "Guardar como archivo",
} satisfies typeof en;
