import type en from "./en";

export default {
  step: (n, of) => `Schritt ${n} von ${of}`,
  showMe: "Zeig es mir",
  next: "Weiter",
  play: "Ein Spiel spielen",
  pressDone: "Genau so. Drücke jetzt „Fertig“.",
  run: {
    title: "Eine Reihe",
    task: "Lege drei aufeinanderfolgende Zahlen in einer Farbe. Ziehe jeden Stein auf den Tisch, oder tippe erst ihn an und dann seinen Platz.",
    moral: "Das ist eine Reihe. Sie kann an beiden Enden wachsen, von 1 bis 13.",
  },
  group: {
    title: "Eine Gruppe",
    task: "Lege jetzt drei Steine mit derselben Zahl, jeden in einer anderen Farbe.",
    moral: "Das ist eine Gruppe. Die vierte Farbe passt noch dazu, aber keine Farbe zweimal.",
  },
  opening: {
    title: "Die Erstauslage",
    task: "Im echten Spiel muss dein erster Zug mindestens 30 ergeben, nur vom eigenen Ständer. Hier brauchst du dafür zwei Kombinationen.",
    moral:
      "24 und 6 sind 30. Ab dem nächsten Zug darfst du den ganzen Tisch nutzen. Kannst du nicht legen, ziehst du einen Stein.",
  },
  split: {
    title: "Teilen",
    task: "Deine blaue 6 passt an kein Ende der Reihe. Lege sie auf die Mitte, und die Reihe teilt sich in zwei.",
    moral: "Du darfst den Tisch beliebig umbauen, solange am Ende jede Kombination gültig ist.",
  },
  joker: {
    title: "Einen Joker auslösen",
    task: "Der Joker steht für die rote 5. Lege deine rote 5 darauf und nutze ihn dann mit deinen beiden Neunen.",
    moral: "Rummikub! Dein Ständer ist leer, und damit gewinnst du ein Spiel. Mehr musst du nicht wissen.",
  },
} satisfies typeof en;
