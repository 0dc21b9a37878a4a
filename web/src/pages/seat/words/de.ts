import type en from "./en";

export default {
  alreadySeated: "Dieses Gerät hat schon einen Platz",
  whoseSeats: (yours, theirs) =>
    `Du spielst hier als ${yours}, und dieser Link gehört zum Platz von ${theirs}.`,
  merging:
    "Holst du ihn hierher, wechselt ihr euch für den Rest der Partie an diesem Gerät ab, und das andere Gerät schaut nur noch zu.",
  keep: "Nur meinen Platz behalten",
  merge: "Dieses Gerät teilen",
} satisfies typeof en;
