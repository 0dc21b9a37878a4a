import type en from "./en";

export default {
  waiting: "Wachten op de server. Bij de allereerste start heeft de oplosser ongeveer een minuut nodig.",
} satisfies typeof en;
