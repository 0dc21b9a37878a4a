export default {
  daily: "Daily puzzle",
  levels: {
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
  },
  levelLines: {
    easy: "Break one set",
    medium: "Break two or three sets",
    hard: "Break four sets or more",
  },
  numbered: (n: number) => `Puzzle ${n}`,
  fromPosition: "Find the win",
  task: "Lay your whole rack in one turn. Rebuild the table as you like.",
  openingTask: "Lay your whole rack in one turn. It is also your opening.",
  notAll: (n: number) =>
    `That is legal, but ${n === 1 ? "one tile is" : `${n} tiles are`} still on your rack.`,
  hints: {
    sets: "Hint: which sets",
    step: "Hint: first step",
    answer: "Show the answer",
  },
  breakSets: (n: number) =>
    n === 1
      ? "Break the set that is lit. The others can stay whole."
      : `Break the ${n} sets that are lit. The others can stay whole.`,
  breakNone: "No set has to be broken.",
  answerStep: (n: number, of: number) => `Step ${n} of ${of}:`,
  previousStep: "Previous step",
  nextStep: "Next step",
  myTurn: "Let me try",
  solved: "Solved! Rummikub!",
  solvedLine: "Every tile is on the table.",
  done: "Solved",
  streak: (n: number) => (n === 1 ? "Streak: 1 day" : `Streak: ${n} days`),
  nextDaily: (time: string) => `A new one comes at ${time}.`,
  next: "Next puzzle",
  more: "More puzzles",
  missed: "Wins that you missed",
  noneMissed: "When you miss a win in a game, it comes back here.",
  link: "Link to this puzzle",
  badLink: "This link holds no puzzle. It may have been cut short.",
};
