import type en from "./en";

export default {
  computer: "ordenador",
  guest: "invitado",
  guestComputer: "ordenador invitado",
  guestLine: "Un programa externo. Las partidas con él no cambian tu nivel.",
  cast: {
    beginner: ["Tostadora", "Para la primera partida: baja y añade lo fácil, y algo se le escapa."],
    metronome: ["Metrónomo", "Va a su ritmo, y de vez en cuando toma prestada una ficha."],
    catapult: ["Catapulta", "Lanza primero las fichas altas y se olvida de las bajas."],
    magnet: ["Imán", "No suelta sus comodines hasta el final."],
    casual: ["Radio", "Juega como en familia y ve los cambios pequeños."],
    periscope: ["Periscopio", "Se esconde, y luego te sorprende con varias fichas de golpe."],
    abacus: ["Ábaco", "Calcula lo que le costaría su atril y suelta las fichas altas."],
    compass: ["Brújula", "Se orienta en una mesa llena y reserva sus comodines."],
    strong: ["Locomotora", "A toda máquina: baja casi todo lo que se puede bajar."],
    expert: ["Radar", "Un jugador de club que guarda combinaciones y comodines para el momento justo."],
    satellite: ["Satélite", "Un campeón de club que regala poco y rara vez falla un cierre."],
    master: ["Mainframe", "Un motor que casi siempre espera, y luego lo baja todo de golpe."],
  },
} satisfies typeof en;
