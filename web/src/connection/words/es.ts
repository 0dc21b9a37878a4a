import type en from "./en";

export default {
  refused: "El servidor lo ha rechazado. No ha cambiado nada.",
  refusals: {
    locked: "Esta mesa no admite más jugadores.",
    removed: "El anfitrión te ha quitado de esta mesa.",
    banned: "En este sitio no puedes jugar con otras personas. Aún puedes jugar contra ordenadores.",
    not_invited: "Este sitio es solo para invitados. Abre el enlace de invitación que te enviaron.",
    game_in_progress:
      "Estás jugando esta posición en una partida puntuable. Vuelve a preguntar cuando termine.",
    stale: "La partida ya ha avanzado.",
    not_your_turn: "No es tu turno.",
    not_seated: "No tienes asiento en esta mesa.",
    not_host: "Solo puede hacerlo el anfitrión.",
    wrong_phase: "No es posible en este momento de la partida.",
    already_seated: "Ya tienes asiento en esta mesa.",
    name_taken: "Alguien en esta mesa ya se llama así. Elige otro nombre.",
    room_full: "No hay asientos suficientes: cuatro, o seis con el juego grande.",
    too_few_players: "Hacen falta al menos dos jugadores.",
    no_such_seat: "Ese asiento ya no existe.",
    player_is_here: "Ese jugador sigue aquí.",
    bad_seat_key: "Este enlace ya no es válido. Copia uno nuevo en el dispositivo que tiene el asiento.",
    not_found: "No hay ninguna mesa con este código. Revísalo o pide un enlace nuevo.",
    signed_out: "Este dispositivo ha cerrado la sesión o ha iniciado otra.",
    no_cookie: "Una cookie guarda tu asiento. Permite las cookies en este sitio y recarga.",
    unreadable: "El servidor no puede leer esta partida guardada. Las demás no se ven afectadas.",
  },
} satisfies typeof en;
