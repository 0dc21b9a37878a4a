import type en from "./en";

export default {
  aim: "Lege als Erster alle deine Steine ab. Du beginnst mit 14 und legst sie in Kombinationen auf einen Tisch, der allen gehört.",
  box: "Es gibt 106 Steine: 1 bis 13 in vier Farben, jeden zweimal, und zwei Joker. Was nicht verteilt wird, liegt verdeckt im Vorrat.",
  takeLesson: "In zwei Minuten spielend lernen",
  rack: "Dein Ständer",
  table: "Tisch",
  after: "Nach dem Zug",
  tryIt: "Ausprobieren",
  points: (n) => `${n} Punkte`,
  sets: {
    title: "Kombinationen",
    run: "Eine Reihe sind drei oder mehr aufeinanderfolgende Zahlen in einer Farbe. Bei 13 ist Schluss.",
    group: "Eine Gruppe sind drei oder vier Steine mit derselben Zahl, jeder in einer anderen Farbe.",
  },
  opening: {
    title: "Die Erstauslage",
    text: "Dein erster Zug besteht aus einer oder mehreren Kombinationen vom eigenen Ständer, deren Zahlen zusammen mindestens 30 ergeben. Den übrigen Tisch lässt du in diesem Zug in Ruhe.",
  },
  turn: {
    title: "Ein Zug",
    choice:
      "Lege Steine ab oder ziehe einen, nie beides. Du darfst auch ziehen, wenn du legen könntest. Ist der Vorrat leer, passt du stattdessen.",
    rebuild:
      "Nach deiner Erstauslage darfst du den ganzen Tisch umbauen. Lege mindestens einen eigenen Stein. Am Ende muss jede Kombination gültig sein, und jeder Stein vom Tisch muss noch dort liegen.",
  },
  moves: {
    add: "Anlegen",
    borrow: "Einen übrigen Stein nehmen",
    split: "Eine Reihe teilen",
    rebuild: "Aus Reihen Gruppen machen",
    rescue: "Einen Joker auslösen",
  },
  jokers: {
    title: "Joker",
    text: "Ein Joker steht für jeden beliebigen Stein und zählt in der Erstauslage wie dieser. In einer Reihe bestimmt sein Platz seine Zahl.",
    free: "Einen Joker auf dem Tisch darfst du durch jeden Umbau auslösen, der gültige Kombinationen hinterlässt. Er muss im selben Zug wieder in eine Kombination, nie auf deinen Ständer.",
  },
  end: {
    title: "Das Ende",
    out: "Wer den letzten Stein legt, gewinnt: „Rummikub!“ Alle anderen verlieren die Summe ihres Ständers, ein Joker zählt 30, und der Sieger bekommt alles. Die Punkte werden von Spiel zu Spiel addiert.",
    blocked:
      "Ist der Vorrat leer und alle passen nacheinander, gewinnt der niedrigste Ständer, und die anderen zahlen die Differenz: 10, 20 und 30 ergeben +30, −10 und −20. Bei Gleichstand gewinnt, wer weniger Steine hat, danach, wer am weitesten hinter dem Startspieler sitzt.",
    resigning:
      "Du darfst jederzeit aufgeben. Dann bist du Letzter und zahlst dem Sieger die Summe deines Ständers, mindestens aber 30. Die anderen spielen weiter. Bleibt nur einer übrig oder bleiben nur Computer, gewinnt der niedrigste Ständer, und nur wer aufgegeben hat, zahlt. Gibst du vor deinem ersten Zug auf, wird das Spiel nicht gewertet.",
  },
  tipsTitle: "Tipps",
  tips: {
    sort: "Wechsle zwischen 777 und 789. Die eine Sortierung zeigt deine Gruppen, die andere deine Reihen.",
    count:
      "Zähle mit. Jeden Stein gibt es nur zweimal, also warte nicht auf einen, der schon zweimal auf dem Tisch liegt.",
    high: "Werde hohe Zahlen zuerst los. Sie kosten am meisten, wenn jemand anderes fertig wird.",
    joker: "Behalte einen Joker nicht bis ganz zum Schluss. Auf dem Ständer kostet er 30.",
    spare: "Vierergruppen und lange Reihen haben Steine übrig. Suche dort den, der dir fehlt.",
    experiment: "Probiere aus. Vor „Fertig“ ist nichts endgültig, und „Reset“ legt alles zurück.",
    bulb: "Du kommst nicht weiter? Frag die Glühbirne. Sie zeigt die Steine eines einfachen Zugs.",
  },
  ruleSetsTitle: "Regelwerke",
  ruleSets: {
    standard: "Die Regeln auf dieser Seite. Der Gastgeber beginnt das erste Spiel, danach geht es reihum.",
    classic:
      "Der höchste gezogene Stein beginnt. Ein Joker auf dem Tisch ändert seine Bedeutung nur, wenn du genau diesen Stein von deinem Ständer legst. In einer Dreiergruppe genügt eine der beiden fehlenden Farben.",
    tournament:
      "Zwei Minuten pro Zug und ein Spiel pro Person, gewertet nach Siegen, dann nach Punkten. Der höchste gezogene Stein beginnt das erste Spiel. Wird jemand vor deiner Erstauslage fertig, zahlst du 100, oder 200, wenn du einmal gezogen oder gepasst hast, obwohl du auslegen konntest.",
  },
  houseText: "Jede davon lässt sich in jedem Regelwerk umstellen.",
  house: {
    opening_points: "Beliebig von 0 bis 50.",
    play_on: "Du darfst den Tisch schon im Zug deiner Erstauslage umbauen.",
    joker_rule: "Durch jeden Umbau oder nur mit dem genauen Stein.",
    joker_cost: "Kostet 0 bis 100.",
    clock_seconds:
      "Ohne Uhr oder 10 Sekunden bis 14 Tage. Läuft die Zeit ab, wird ein gültiger Zug gespielt, und ein unberührter Tisch kostet einen Stein. Alles andere wird zurückgelegt und kostet drei.",
    bulb: "Zeigt auf Wunsch einen einfachen Zug. Im Turnier ist sie aus.",
    large_set: "160 Steine: jeder dreimal, dazu vier Joker.",
  },
  historyTitle: "Geschichte",
  history:
    "Ephraim Hertzano hat das Spiel erfunden, und seine Familie fertigte in den 1950er-Jahren in Israel die ersten Exemplare. 1980 wurde es Spiel des Jahres, seit 1991 gibt es eine Weltmeisterschaft.",
  trademark: "Rummikub ist eine Marke ihres Inhabers. Dieses Projekt ist unabhängig.",
  contents: "Inhalt",
} satisfies typeof en;
