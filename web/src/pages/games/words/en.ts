export default {
  typeCode: "Have a table code?",
  goToTable: "Go to the table",
  badCode: "A code is a few letters and digits, as shown on the host’s screen.",
  unfinished: "Unfinished",
  past: "Past games",
  noneYet: "None yet.",
  older: "Older games",
  won: "Won",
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
