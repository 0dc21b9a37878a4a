import type en from "./en";

export default {
  computer: "computer",
  guest: "gast",
  guestComputer: "gastcomputer",
  guestLine: "Een zelfgeschreven programma. Spellen ertegen tellen niet mee voor je rating.",
  cast: {
    beginner: ["Broodrooster", "Voor een eerste spel: legt sets, legt eenvoudig aan en mist weleens wat."],
    metronome: ["Metronoom", "Speelt rustig door en leent af en toe een steen."],
    catapult: ["Katapult", "Gooit eerst de hoge stenen weg en vergeet de lage."],
    magnet: ["Magneet", "Houdt zijn jokers tot het laatst vast."],
    casual: ["Radio", "Een gezinsspeler die kleine herschikkingen ziet."],
    periscope: ["Periscoop", "Houdt zich schuil en verrast je dan met meerdere stenen tegelijk."],
    abacus: ["Telraam", "Telt wat zijn plankje zou kosten en loost de hoge stenen."],
    compass: ["Kompas", "Vindt de weg op een volle tafel en spaart zijn jokers."],
    strong: ["Locomotief", "Op volle stoom: legt bijna alles wat te leggen is."],
    expert: ["Radar", "Een clubspeler die sets en jokers achterhoudt tot het telt."],
    satellite: ["Satelliet", "Een clubkampioen die weinig weggeeft en zelden een kans mist om uit te gaan."],
    master: ["Mainframe", "Een rekenmachine die vooral wacht en dan in één keer uitgaat."],
  },
} satisfies typeof en;
