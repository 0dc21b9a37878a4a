export default {
  aim: "Be the first to lay all your tiles. You start with 14, and lay them in sets on a table that everyone shares.",
  box: "There are 106 tiles: 1 to 13 in four colours, each twice, and two jokers. What is not dealt lies face down in the pool.",
  takeLesson: "Learn by doing, in two minutes",
  rack: "Your rack",
  table: "Table",
  after: "After the turn",
  tryIt: "Try it",
  points: (n: number) => `${n} points`,
  sets: {
    title: "Sets",
    run: "A run is three or more numbers in a row, all in one colour. It stops at 13.",
    group: "A group is three or four tiles of one number, each in a different colour.",
  },
  opening: {
    title: "The opening",
    text: "Your first move is one or more sets from your own rack, with numbers that add up to 30 or more. In that turn you leave the rest of the table alone.",
  },
  turn: {
    title: "A turn",
    choice:
      "Lay tiles or draw one, never both. You may draw even when you could lay. Once the pool is empty, you pass instead.",
    rebuild:
      "After your opening, the whole table is yours to rebuild. Lay at least one tile of your own. When you finish, every set must be valid, and every tile that was on the table must still be there.",
  },
  moves: {
    add: "Add to a set",
    borrow: "Borrow a spare tile",
    split: "Split a run",
    rebuild: "Turn runs into groups",
    rescue: "Free a joker",
  },
  jokers: {
    title: "Jokers",
    text: "A joker stands for any tile, and counts as that tile in an opening. In a run, its place decides its number.",
    free: "You may free a joker on the table by any rebuild that leaves valid sets. It must go into a set in the same turn, never onto your rack.",
  },
  end: {
    title: "The end",
    out: "Lay your last tile and you win: “Rummikub!” Everyone else loses the sum of their rack, where a joker counts 30, and you score all of it. Scores add up from game to game.",
    blocked:
      "If the pool is empty and everyone passes in a row, the lowest rack wins, and the others pay the difference: racks of 10, 20 and 30 score +30, −10 and −20. A tie goes to the one with fewer tiles, then to the seat furthest after the leader.",
    resigning:
      "You may resign at any time. You then rank last, and pay the winner the sum of your rack, and at least 30. The others play on. If only one player or only computers are left, the lowest rack wins, and only those who resigned pay. A game given up before your first turn is not scored.",
  },
  tipsTitle: "Tips",
  tips: {
    sort: "Switch between 777 and 789. One sort shows your groups, the other your runs.",
    count: "Count tiles. Each exists only twice, so don’t wait to draw one when both are on the table.",
    high: "Shed high numbers first. They cost the most if someone else goes out.",
    joker: "Don’t keep a joker to the very end. Left on your rack, it costs 30.",
    spare: "Groups of four and long runs have tiles to spare. Look there for the one you lack.",
    experiment: "Experiment. Nothing is final before Done, and Reset puts everything back.",
    bulb: "Stuck? Ask the light bulb. It lights the tiles of a simple play.",
  },
  ruleSetsTitle: "Rule sets",
  ruleSets: {
    standard:
      "The rules on this page. The host leads the first game, and then the lead passes round the table.",
    classic:
      "The highest drawn tile leads. A joker on the table changes what it stands for only if you lay that very tile from your rack. In a group of three, either missing colour will do.",
    tournament:
      "Two minutes a turn, and one game per player, ranked by wins and then points. The highest drawn tile leads the first game. If someone goes out before you open, you pay 100, or 200 if you once drew or passed while able to open.",
  },
  houseText: "Each of these can be switched on top of any rule set.",
  house: {
    opening_points: "Anything from 0 to 50.",
    play_on: "You may rebuild the table in the very turn in which you open.",
    joker_rule: "By any rebuild, or only with the exact tile.",
    joker_cost: "Costs 0 to 100.",
    clock_seconds:
      "None, or 10 seconds to 14 days. When time runs out, a legal turn is played and an untouched table costs one tile. Anything else is put back and costs three.",
    bulb: "Shows a simple play when you ask. In a tournament it is off.",
    large_set: "160 tiles: three of each, and four jokers.",
  },
  historyTitle: "History",
  history:
    "Ephraim Hertzano invented the game, and his family made the first sets in Israel in the 1950s. It won the Spiel des Jahres in 1980, and has had a world championship since 1991.",
  trademark: "Rummikub is a trademark of its owner. This project is independent.",
  contents: "Contents",
};
