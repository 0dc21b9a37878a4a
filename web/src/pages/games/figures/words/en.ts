export default {
  title: "Your figures",
  against: "Against",
  games: "Games",
  wins: "Wins",
  meanScore: "Mean score",
  recent: (wins: number, games: number, level: string) =>
    `You won ${wins} of your last ${games} games against ${level}.`,
  advice: {
    up: (level: string) => `Time to move up: try ${level}.`,
    down: (level: string) => `Move down to ${level} for closer games.`,
    stay: (level: string) => `Stay with ${level} for now.`,
    too_soon: (level: string) =>
      `After five games against ${level}, you will see here whether to move up or down.`,
  },
};
