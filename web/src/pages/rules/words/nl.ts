import type en from "./en";

export default {
  aim: "Leg als eerste al je stenen neer. Je begint met 14 en legt ze in sets op een tafel die van iedereen is.",
  box: "Er zijn 106 stenen: 1 tot en met 13 in vier kleuren, elk twee keer, en twee jokers. Wat niet gedeeld wordt, ligt gedekt in de pot.",
  takeLesson: "Leer het al doende, in twee minuten",
  rack: "Je plankje",
  table: "Tafel",
  after: "Na de beurt",
  tryIt: "Probeer het",
  points: (n) => `${n} punten`,
  sets: {
    title: "Sets",
    run: "Een rij is drie of meer opeenvolgende getallen in één kleur. Bij 13 houdt ze op.",
    group: "Een groep is drie of vier stenen met hetzelfde getal, elk in een andere kleur.",
  },
  opening: {
    title: "De opening",
    text: "Je eerste zet bestaat uit een of meer sets van je eigen plankje, met getallen die samen minstens 30 zijn. In die beurt blijf je van de rest van de tafel af.",
  },
  turn: {
    title: "Een beurt",
    choice:
      "Leg stenen of pak er één, nooit allebei. Je mag ook pakken als je zou kunnen leggen. Is de pot leeg, dan pas je.",
    rebuild:
      "Na je opening mag je de hele tafel ombouwen. Leg minstens één eigen steen. Aan het eind moet elke set geldig zijn en moet elke steen van de tafel er nog liggen.",
  },
  moves: {
    add: "Aanleggen",
    borrow: "Een steen lenen",
    split: "Een rij splitsen",
    rebuild: "Van rijen groepen maken",
    rescue: "Een joker vrijmaken",
  },
  jokers: {
    title: "Jokers",
    text: "Een joker staat voor elke steen en telt in een opening als die steen. In een rij bepaalt zijn plaats zijn getal.",
    free: "Een joker op tafel mag je vrijmaken met elke ombouw die geldige sets achterlaat. Hij moet in dezelfde beurt weer in een set, nooit op je plankje.",
  },
  end: {
    title: "Het einde",
    out: "Leg je laatste steen en je wint: “Rummikub!” De anderen verliezen de som van hun plankje, waarbij een joker 30 telt, en jij krijgt alles. De punten tellen van spel tot spel op.",
    blocked:
      "Is de pot leeg en past iedereen achter elkaar, dan wint het laagste plankje en betalen de anderen het verschil: 10, 20 en 30 geven +30, −10 en −20. Bij gelijke stand wint wie minder stenen heeft, en daarna wie het verst na de beginner zit.",
    resigning:
      "Je mag altijd opgeven. Je wordt dan laatste en betaalt de winnaar de som van je plankje, en minstens 30. De anderen spelen door. Blijft er maar één speler over, of alleen computers, dan wint het laagste plankje en betaalt alleen wie opgaf. Een spel dat je vóór je eerste beurt opgeeft, telt niet mee.",
  },
  tipsTitle: "Tips",
  tips: {
    sort: "Wissel tussen 777 en 789. De ene sortering toont je groepen, de andere je rijen.",
    count:
      "Tel mee. Elke steen bestaat maar twee keer, dus wacht niet op een steen die al twee keer op tafel ligt.",
    high: "Speel hoge getallen eerst weg. Die kosten het meest als een ander uitgaat.",
    joker: "Bewaar een joker niet tot het allerlaatst. Op je plankje kost hij 30.",
    spare: "Groepen van vier en lange rijen hebben stenen over. Zoek daar de steen die je mist.",
    experiment: "Probeer maar raak. Vóór ‘Klaar’ ligt niets vast, en ‘Herstel’ legt alles terug.",
    bulb: "Zit je vast? Vraag het aan het lampje. Het laat de stenen van een eenvoudige zet oplichten.",
  },
  ruleSetsTitle: "Regelsets",
  ruleSets: {
    standard:
      "De regels op deze pagina. De gastheer begint het eerste spel, daarna gaat de beurt om te beginnen de tafel rond.",
    classic:
      "De hoogste gepakte steen begint. Een joker op tafel verandert alleen van betekenis als je precies die steen van je plankje legt. In een groep van drie is elk van de twee ontbrekende kleuren goed.",
    tournament:
      "Twee minuten per beurt en één spel per speler, gerangschikt op winst en dan op punten. De hoogste gepakte steen begint het eerste spel. Gaat iemand uit voor jouw opening, dan betaal je 100, of 200 als je ooit pakte of paste terwijl je kon openen.",
  },
  houseText: "Elk hiervan kun je bij elke regelset instellen.",
  house: {
    opening_points: "Alles van 0 tot 50.",
    play_on: "Je mag de tafel al ombouwen in de beurt waarin je opent.",
    joker_rule: "Met elke ombouw, of alleen met de exacte steen.",
    joker_cost: "Kost 0 tot 100.",
    clock_seconds:
      "Geen, of 10 seconden tot 14 dagen. Is de tijd om, dan wordt een geldige beurt gespeeld en kost een onaangeroerde tafel één steen. Al het andere gaat terug en kost er drie.",
    bulb: "Laat op verzoek een eenvoudige zet zien. In een toernooi staat het uit.",
    large_set: "160 stenen: drie van elk, en vier jokers.",
  },
  historyTitle: "Geschiedenis",
  history:
    "Ephraim Hertzano bedacht het spel, en zijn familie maakte in de jaren vijftig in Israël de eerste exemplaren. In 1980 werd het Spiel des Jahres, en sinds 1991 is er een wereldkampioenschap.",
  trademark: "Rummikub is een merk van zijn eigenaar. Dit project is onafhankelijk.",
  contents: "Inhoud",
} satisfies typeof en;
