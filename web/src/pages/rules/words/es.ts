import type en from "./en";

export default {
  aim: "Sé el primero en colocar todas tus fichas. Empiezas con 14 y las pones en combinaciones sobre una mesa común.",
  box: "Hay 106 fichas: del 1 al 13 en cuatro colores, todas dos veces, y dos comodines. Las que no se reparten quedan boca abajo en el pozo.",
  takeLesson: "Aprende jugando, en dos minutos",
  rack: "Tu atril",
  table: "Mesa",
  after: "Tras el turno",
  tryIt: "Pruébalo",
  points: (n) => `${n} puntos`,
  sets: {
    title: "Las combinaciones",
    run: "Una escalera son tres o más números seguidos de un mismo color. Termina en el 13.",
    group: "Un grupo son tres o cuatro fichas del mismo número, cada una de un color distinto.",
  },
  opening: {
    title: "La apertura",
    text: "Tu primera jugada son una o más combinaciones de tu propio atril cuyos números sumen 30 o más. En ese turno no tocas el resto de la mesa.",
  },
  turn: {
    title: "Un turno",
    choice:
      "Coloca fichas o roba una, nunca las dos cosas. Puedes robar aunque tengas jugada. Cuando el pozo se vacía, pasas.",
    rebuild:
      "Después de abrir puedes reorganizar toda la mesa. Coloca al menos una ficha tuya. Al terminar, todas las combinaciones deben ser válidas y todas las fichas de la mesa deben seguir en ella.",
  },
  moves: {
    add: "Añadir a una combinación",
    borrow: "Tomar una ficha sobrante",
    split: "Partir una escalera",
    rebuild: "Convertir escaleras en grupos",
    rescue: "Liberar un comodín",
  },
  jokers: {
    title: "Los comodines",
    text: "Un comodín sustituye a cualquier ficha y vale lo que ella en una apertura. En una escalera, su lugar decide su número.",
    free: "Puedes liberar un comodín de la mesa con cualquier cambio que deje combinaciones válidas. Debe entrar en una combinación en el mismo turno, nunca en tu atril.",
  },
  end: {
    title: "El final",
    out: "Coloca tu última ficha y ganas: «¡Rummikub!». Los demás pierden la suma de su atril, donde un comodín vale 30, y tú te lo anotas todo. Los puntos se acumulan de partida en partida.",
    blocked:
      "Si el pozo está vacío y todos pasan seguidos, gana el atril más bajo y los demás pagan la diferencia: 10, 20 y 30 dan +30, −10 y −20. En caso de empate gana quien tenga menos fichas y, después, quien esté más lejos tras el que empezó.",
    resigning:
      "Puedes abandonar en cualquier momento. Quedas en último lugar y pagas al ganador la suma de tu atril, con un mínimo de 30. Los demás siguen jugando. Si solo queda un jugador, o solo ordenadores, gana el atril más bajo y solo pagan quienes abandonaron. Una partida que dejas antes de tu primer turno no puntúa.",
  },
  tipsTitle: "Consejos",
  tips: {
    sort: "Alterna entre 777 y 789. Un orden muestra tus grupos y el otro, tus escaleras.",
    count:
      "Cuenta las fichas. Solo hay dos de cada una, así que no esperes robar una que ya está dos veces en la mesa.",
    high: "Deshazte primero de los números altos. Son los que más cuestan si otro termina.",
    joker: "No guardes un comodín hasta el final. Si se queda en tu atril, cuesta 30.",
    spare: "A los grupos de cuatro y a las escaleras largas les sobran fichas. Busca ahí la que te falta.",
    experiment:
      "Experimenta. Nada es definitivo antes de «Listo», y «Reiniciar» lo devuelve todo a su sitio.",
    bulb: "¿Sin ideas? Pregunta a la bombilla. Ilumina las fichas de una jugada sencilla.",
  },
  ruleSetsTitle: "Reglamentos",
  ruleSets: {
    standard: "Las reglas de esta página. El anfitrión empieza la primera partida y luego se va rotando.",
    classic:
      "Empieza quien saque la ficha más alta. Un comodín de la mesa solo cambia de valor si colocas desde tu atril justo la ficha a la que sustituye. En un grupo de tres sirve cualquiera de los dos colores que faltan.",
    tournament:
      "Dos minutos por turno y una partida por jugador, con clasificación por victorias y luego por puntos. La ficha más alta empieza la primera partida. Si alguien termina antes de que abras, pagas 100, o 200 si alguna vez robaste o pasaste pudiendo abrir.",
  },
  houseText: "Cada una se puede cambiar en cualquier reglamento.",
  house: {
    opening_points: "Lo que quieras, de 0 a 50.",
    play_on: "Puedes reorganizar la mesa en el mismo turno en que abres.",
    joker_rule: "Con cualquier cambio, o solo con la ficha exacta.",
    joker_cost: "Cuesta de 0 a 100.",
    clock_seconds:
      "Sin límite, o de 10 segundos a 14 días. Al acabarse el tiempo, una jugada válida se da por hecha y una mesa intacta cuesta una ficha. Cualquier otra cosa se deshace y cuesta tres.",
    bulb: "Muestra una jugada sencilla si se lo pides. En un torneo está apagada.",
    large_set: "160 fichas: tres de cada una y cuatro comodines.",
  },
  historyTitle: "Historia",
  history:
    "Ephraim Hertzano inventó el juego, y su familia fabricó los primeros ejemplares en Israel en los años cincuenta. Ganó el Spiel des Jahres en 1980 y tiene campeonato mundial desde 1991.",
  trademark: "Rummikub es una marca de su propietario. Este proyecto es independiente.",
  contents: "Contenido",
} satisfies typeof en;
