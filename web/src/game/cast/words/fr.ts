import type en from "./en";

export default {
  computer: "ordinateur",
  guest: "invité",
  guestComputer: "ordinateur invité",
  guestLine: "Un programme venu d’ailleurs. Les parties contre lui ne sont pas classées.",
  cast: {
    beginner: ["Grille-pain", "Pour débuter : pose et complète au plus simple, et en laisse passer."],
    metronome: ["Métronome", "Va son petit train, et emprunte une tuile de temps en temps."],
    catapult: ["Catapulte", "Lance d’abord ses grosses tuiles, et oublie les petites."],
    magnet: ["Aimant", "S’accroche à ses jokers jusqu’au bout."],
    casual: ["Radio", "Joue comme en famille et voit les petits remaniements."],
    periscope: ["Périscope", "Se fait discret, puis vous surprend avec plusieurs tuiles d’un coup."],
    abacus: ["Boulier", "Compte ce que coûterait son chevalet, et lâche les grosses tuiles."],
    compass: ["Boussole", "S’y retrouve sur une table chargée, et ménage ses jokers."],
    strong: ["Locomotive", "À toute vapeur : pose presque tout ce qui peut l’être."],
    expert: ["Radar", "Un joueur de club qui garde combinaisons et jokers pour le bon moment."],
    satellite: ["Satellite", "Un champion de club qui offre peu et rate rarement une sortie."],
    master: ["Calculateur", "Un moteur qui attend presque toujours, puis pose tout d’un coup."],
  },
} satisfies typeof en;
