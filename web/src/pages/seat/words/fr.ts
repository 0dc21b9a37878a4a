import type en from "./en";

export default {
  alreadySeated: "Cet appareil a déjà une place",
  whoseSeats: (yours, theirs) =>
    `Vous jouez ici sous le nom de ${yours}, et ce lien mène à la place de ${theirs}.`,
  merging:
    "Si vous la prenez ici, vous jouerez à tour de rôle sur cet appareil jusqu’à la fin du match, et l’autre ne pourra que regarder.",
  keep: "Garder seulement ma place",
  merge: "Partager cet appareil",
} satisfies typeof en;
