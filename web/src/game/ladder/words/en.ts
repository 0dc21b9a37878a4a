export default {
  opponents: "Opponents",
  matchLine: "Opponents of your own strength, chosen again for each game.",
  matchLater: "Opponents of your own strength, once you have finished a game.",
  beaten: "beaten",
  youAreHere: "You are here",
  youAreAboutHere: "You are about here",
  mix: "Mix the table",
  fairPlay: "No computer sees a hidden tile, and the deal is never adjusted, for you or against you.",
  yourRating: "Your rating",
  settling: "It is still settling, so it moves in big steps.",
};
