export default {
  step: (n: number, of: number) => `Step ${n} of ${of}`,
  showMe: "Show me",
  next: "Next",
  play: "Play a game",
  pressDone: "That’s it. Now press Done.",
  run: {
    title: "A run",
    task: "Lay three numbers in a row, all in one colour. Drag each tile to the table, or tap it and then tap its place.",
    moral: "That is a run. It can grow at either end, from 1 up to 13.",
  },
  group: {
    title: "A group",
    task: "Now lay three tiles of one number, each in a different colour.",
    moral: "That is a group. It has room for the fourth colour, but never for one colour twice.",
  },
  opening: {
    title: "The opening",
    task: "In a real game, your first move must add up to 30 or more, all from your own rack. Here that takes two sets.",
    moral:
      "24 and 6 make 30. From your next turn on, you may use the whole table. When you can’t lay, you draw a tile.",
  },
  split: {
    title: "A split",
    task: "Your blue 6 fits neither end of the run. Drop it on the middle, and watch the run split in two.",
    moral: "You may rebuild the table as you like, as long as every set is valid when you finish.",
  },
  joker: {
    title: "A joker rescue",
    task: "The joker stands for the red 5. Drop your red 5 on it, and then use the joker with your two 9s.",
    moral: "Rummikub! Your rack is empty, and that wins a game. You know all you need.",
  },
};
