import type en from "./en";

export default {
  step: (n, of) => `Stap ${n} van ${of}`,
  showMe: "Doe het voor",
  next: "Volgende",
  play: "Speel een spel",
  pressDone: "Zo is het goed. Druk nu op ‘Klaar’.",
  run: {
    title: "Een rij",
    task: "Leg drie opeenvolgende getallen in één kleur. Sleep elke steen naar de tafel, of tik erop en tik dan op zijn plek.",
    moral: "Dat is een rij. Ze kan aan beide kanten groeien, van 1 tot 13.",
  },
  group: {
    title: "Een groep",
    task: "Leg nu drie stenen met hetzelfde getal, elk in een andere kleur.",
    moral: "Dat is een groep. De vierde kleur past er nog bij, maar nooit een kleur twee keer.",
  },
  opening: {
    title: "De opening",
    task: "In een echt spel moet je eerste zet minstens 30 waard zijn, helemaal van je eigen plankje. Hier heb je daar twee sets voor nodig.",
    moral:
      "24 en 6 is 30. Vanaf je volgende beurt mag je de hele tafel gebruiken. Kun je niet leggen, dan pak je een steen.",
  },
  split: {
    title: "Splitsen",
    task: "Je blauwe 6 past aan geen van beide kanten. Leg hem op het midden, en de rij splitst in tweeën.",
    moral: "Je mag de tafel ombouwen zoals je wilt, zolang elke set aan het eind geldig is.",
  },
  joker: {
    title: "Een joker redden",
    task: "De joker staat voor de rode 5. Leg jouw rode 5 erop en gebruik de joker dan met je twee negens.",
    moral: "Rummikub! Je plankje is leeg, en daarmee win je een spel. Meer hoef je niet te weten.",
  },
} satisfies typeof en;
