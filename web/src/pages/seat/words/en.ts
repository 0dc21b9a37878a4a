export default {
  alreadySeated: "This device already has a seat",
  whoseSeats: (yours: string, theirs: string) =>
    `You play here as ${yours}, and this link is for the seat of ${theirs}.`,
  merging:
    "If you move it here, you take turns at this device for the rest of the match, and the other device can only watch.",
  keep: "Keep just my seat",
  merge: "Share this device",
};
