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
  forYou: "Puzzles for you",
  forYouLine: "They adapt as you solve",
  stillCounts: "Still counts for your streak",
  again: "Once more",
  rated: (n: number) => `Rated ${n}`,
  yourRating: (n: number) => `Your puzzle rating: ${n}`,
  ofDay: (date: string) => `Puzzle of ${date}`,
};
