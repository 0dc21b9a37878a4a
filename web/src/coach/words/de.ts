import type en from "./en";

export default {
  waiting: "Warten auf den Server. Beim allerersten Start braucht der Löser etwa eine Minute.",
} satisfies typeof en;
