export default {
  computer: "computer",
  cast: {
    beginner: ["Toaster", "For a first game: lays sets and plain additions, and misses some."],
    metronome: ["Metronome", "Plods along, and now and then borrows a tile."],
    catapult: ["Catapult", "Throws out its high tiles first, and forgets the low ones."],
    magnet: ["Magnet", "Clings to its jokers until the very end."],
    casual: ["Radio", "A family player who sees small rearrangements."],
    periscope: ["Periscope", "Lies low, then surprises you with several tiles at once."],
    abacus: ["Abacus", "Counts what its rack would cost, and sheds the high tiles."],
    compass: ["Compass", "Finds its way through a crowded table, and saves its jokers."],
    strong: ["Locomotive", "Full steam ahead: lays nearly everything that can be laid."],
    expert: ["Radar", "A club player who holds sets and jokers back until it matters."],
    satellite: ["Satellite", "A club champion who gives little away and rarely misses a finish."],
    master: ["Mainframe", "An engine that mostly waits, then goes out all at once."],
  } satisfies Record<string, [name: string, line: string]>,
};
