import type en from "./en";

export default {
  yourName: "Dein Name",
  nameNeeded: "Ein Name braucht mindestens ein sichtbares Zeichen.",
  animals: "Fuchs, Otter, Eule, Panda, Reiher, Luchs, Delfin, Dachs, Falke, Koala, Tiger, Pinguin",
  report: "Melden",
  reportName: (name) => `Den Namen ${name} melden`,
  reportText:
    "Wer diese Seite betreibt, sieht den Namen und kann ihn ändern. Die Person erfährt nichts von der Meldung.",
  reported: "Danke. Der Name ist gemeldet.",
} satisfies typeof en;
