import type en from "./en";

export default {
  yourName: "Je naam",
  nameNeeded: "Een naam heeft minstens één zichtbaar teken nodig.",
  animals: "Vos, Otter, Uil, Panda, Reiger, Lynx, Dolfijn, Das, Valk, Koala, Tijger, Pinguïn",
  report: "Melden",
  reportName: (name) => `De naam ${name} melden`,
  reportText: "De beheerder van de site ziet de naam en kan die wijzigen. De speler hoort er niets van.",
  reported: "Bedankt. De naam is gemeld.",
} satisfies typeof en;
