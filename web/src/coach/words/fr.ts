import type en from "./en";

export default {
  waiting: "En attente du serveur. Au tout premier démarrage, le solveur a besoin d’environ une minute.",
} satisfies typeof en;
