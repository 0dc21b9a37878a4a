import type en from "./en";

export default {
  alreadySeated: "Este dispositivo ya tiene asiento",
  whoseSeats: (yours, theirs) => `Aquí juegas como ${yours}, y este enlace es del asiento de ${theirs}.`,
  merging:
    "Si lo traes aquí, os turnaréis en este dispositivo el resto del encuentro, y el otro solo podrá mirar.",
  keep: "Quedarme solo con mi asiento",
  merge: "Compartir este dispositivo",
} satisfies typeof en;
