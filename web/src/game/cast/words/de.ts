import type en from "./en";

export default {
  computer: "Computer",
  guest: "Gast",
  guestComputer: "Gastcomputer",
  guestLine: "Ein selbst geschriebenes Programm. Spiele damit werden nicht gewertet.",
  cast: {
    beginner: ["Toaster", "Fürs erste Spiel: legt aus, legt einfach an und übersieht manches."],
    metronome: ["Metronom", "Spielt gemächlich und borgt sich ab und zu einen Stein."],
    catapult: ["Katapult", "Wirft zuerst die hohen Steine ab und vergisst die niedrigen."],
    magnet: ["Magnet", "Hält seine Joker bis zum Schluss fest."],
    casual: ["Radio", "Spielt wie in der Familie und sieht kleine Umbauten."],
    periscope: ["Periskop", "Taucht ab und überrascht dann mit mehreren Steinen auf einmal."],
    abacus: ["Abakus", "Rechnet nach, was sein Ständer kosten würde, und legt die hohen Steine ab."],
    compass: ["Kompass", "Findet sich auf einem vollen Tisch zurecht und spart seine Joker auf."],
    strong: ["Lokomotive", "Mit Volldampf: legt fast alles, was sich legen lässt."],
    expert: ["Radar", "Spielt wie im Verein und hält Kombinationen und Joker zurück, bis es zählt."],
    satellite: ["Satellit", "Ein Vereinsmeister, der wenig verschenkt und selten den Schlusszug übersieht."],
    master: ["Großrechner", "Eine Rechenmaschine, die meist wartet und dann alles auf einmal ablegt."],
  },
} satisfies typeof en;
