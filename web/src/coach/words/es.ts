import type en from "./en";

export default {
  waiting: "Esperando al servidor. En el primer arranque, el solucionador necesita cerca de un minuto.",
} satisfies typeof en;
