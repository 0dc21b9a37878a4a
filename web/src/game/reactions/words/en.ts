export default {
  hello: "Hello!",
  well_played: "Well played!",
  wow: "Wow!",
  oops: "Oops!",
  thinking: "Thinking…",
  good_game: "Good game!",
};
