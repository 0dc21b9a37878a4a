export default {
  typeCode: "Have a table code?",
  goToTable: "Go to the table",
  badCode: "A code is a few letters and digits, as shown on the host’s screen.",
  unfinished: "Unfinished",
  past: "Past games",
  noneYet: "None yet.",
  older: "Older games",
  won: "Won",
  left: "A computer plays for you",
  stoodIn: "A computer played for you",
  stoodInFor: (name: string) => `A computer for ${name}`,
  finalRanking: "Final ranking of the tournament",
  kinds: {
    solo: "Solo",
    practice: "Practice",
    friends: "Friends",
  },
  phases: {
    lobby: "Not begun",
    playing: "Under way",
    over: "Between games",
  },
};
