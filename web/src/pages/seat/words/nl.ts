import type en from "./en";

export default {
  alreadySeated: "Dit apparaat heeft al een plek",
  whoseSeats: (yours, theirs) => `Je speelt hier als ${yours}, en deze link is voor de plek van ${theirs}.`,
  merging:
    "Haal je die hierheen, dan spelen jullie de rest van de wedstrijd om de beurt op dit apparaat en kan het andere alleen meekijken.",
  keep: "Alleen mijn plek houden",
  merge: "Dit apparaat delen",
} satisfies typeof en;
