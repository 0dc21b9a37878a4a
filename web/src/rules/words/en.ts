export default {
  tile: {
    k: (n: number) => `black ${n}`,
    r: (n: number) => `red ${n}`,
    b: (n: number) => `blue ${n}`,
    o: (n: number) => `orange ${n}`,
  },
  joker: "joker",
  jokerAs: (tiles: string) => `joker as ${tiles}`,
  set: {
    run: (tiles: string) => `Run: ${tiles}`,
    group: (tiles: string) => `Group: ${tiles}`,
    invalid: (tiles: string) => `Not a valid set: ${tiles}`,
  },
  fault: {
    too_short: "A set needs at least three tiles.",
    only_jokers: "A set needs at least one number tile.",
    group_too_large: "A group holds at most four tiles.",
    mixed: "A set is a run in one colour, or a group of one number.",
    wraps: "A run ends at 13: it can’t go round to 1.",
    past_13: "A run can’t go past 13.",
    joker_misplaced: "The joker doesn’t fit in that place.",
    colour_twice: (tile: string) => `A group can’t hold two ${tile}s.`,
    number_twice: (tile: string) => `A run can’t hold two ${tile}s.`,
    notInRun: (tile: string) => `The ${tile} doesn’t fit this run: its colour is different.`,
    notInGroup: (tile: string) => `The ${tile} doesn’t fit this group: its number is different.`,
    gap: (tile: string) => `This run has a gap: ${tile} is missing.`,
  },
  looseJoker: "The joker must be used in a set this turn.",
  refusal: {
    tile_not_yours: (tile: string) => `You have no ${tile} to lay.`,
    table_tile_missing: (tile: string) => `The ${tile} was on the table, and has to stay there.`,
    joker_not_replaced: (tile: string) =>
      `The joker stands for ${tile}. To free it, lay that tile from your rack.`,
    no_tile_played: "Lay at least one tile from your rack, or draw.",
    opening_touches_table: "Your opening must come from your rack alone, and leave the table as it is.",
    opening_too_low: (worth: number, needed: number) =>
      `Your opening is worth ${worth}, and it needs at least ${needed}.`,
  },
};
