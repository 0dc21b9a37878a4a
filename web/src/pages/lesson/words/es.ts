import type en from "./en";

export default {
  step: (n, of) => `Paso ${n} de ${of}`,
  showMe: "Muéstramelo",
  next: "Siguiente",
  play: "Jugar una partida",
  pressDone: "Eso es. Ahora pulsa «Listo».",
  run: {
    title: "Una escalera",
    task: "Coloca tres números seguidos de un mismo color. Arrastra cada ficha a la mesa, o tócala y luego toca su sitio.",
    moral: "Eso es una escalera. Puede crecer por los dos extremos, del 1 al 13.",
  },
  group: {
    title: "Un grupo",
    task: "Ahora coloca tres fichas del mismo número, cada una de un color distinto.",
    moral: "Eso es un grupo. Cabe el cuarto color, pero nunca un color repetido.",
  },
  opening: {
    title: "La apertura",
    task: "En una partida real, tu primera jugada debe sumar 30 o más, solo con fichas de tu atril. Aquí hacen falta dos combinaciones.",
    moral:
      "24 y 6 son 30. Desde tu próximo turno puedes usar toda la mesa. Cuando no puedas colocar, robas una ficha.",
  },
  split: {
    title: "Partir una escalera",
    task: "Tu 6 azul no encaja en ningún extremo. Suéltalo en el centro y la escalera se partirá en dos.",
    moral:
      "Puedes reorganizar la mesa como quieras, siempre que al final todas las combinaciones sean válidas.",
  },
  joker: {
    title: "Rescatar un comodín",
    task: "El comodín hace de 5 rojo. Suelta tu 5 rojo encima y usa después el comodín con tus dos nueves.",
    moral: "¡Rummikub! Tu atril está vacío, y así se gana una partida. Ya sabes todo lo necesario.",
  },
} satisfies typeof en;
