export default {
  title: "Against each computer",
  against: "Against",
  games: "Games",
  wins: "Wins",
  meanScore: "Mean score",
  nearest: (name: string) => `It is closest to that of ${name}.`,
  course: (games: number, from: number, to: number) =>
    `Your rating went from ${from} to ${to}. Games: ${games}.`,
  since: (games: number, day: string) => `${games === 1 ? "1 game" : `${games} games`} since ${day}`,
};
