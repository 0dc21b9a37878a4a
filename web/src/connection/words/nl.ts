import type en from "./en";

export default {
  refused: "De server heeft dat geweigerd. Er is niets veranderd.",
  refusals: {
    locked: "Aan deze tafel kan niemand meer bij.",
    removed: "De gastheer heeft je van deze tafel verwijderd.",
    banned: "Op deze site kun je niet met anderen spelen. Tegen computers kan het nog wel.",
    not_invited: "Deze site is alleen voor genodigden. Open de uitnodigingslink die je hebt gekregen.",
    game_in_progress: "Je speelt deze stand nu in een partij die meetelt. Vraag het daarna nog eens.",
    stale: "Het spel is intussen verdergegaan.",
    not_your_turn: "Je bent niet aan de beurt.",
    not_seated: "Je hebt geen plek aan deze tafel.",
    not_host: "Alleen de host kan dat.",
    wrong_phase: "Dat kan niet op dit moment in het spel.",
    already_seated: "Je hebt al een plek aan deze tafel.",
    name_taken: "Iemand aan deze tafel heet al zo. Kies een andere naam.",
    room_full: "Er zijn niet genoeg plekken: vier, of zes met de grote set.",
    too_few_players: "Een spel heeft minstens twee spelers nodig.",
    no_such_seat: "Die plek is er niet meer.",
    player_is_here: "Die speler is er nog.",
    bad_seat_key: "Deze link is niet meer geldig. Kopieer een nieuwe op het apparaat dat de plek heeft.",
    not_found: "Er is geen tafel met deze code. Controleer hem of vraag een nieuwe link.",
    signed_out: "Dit apparaat is uitgelogd of opnieuw ingelogd.",
    no_cookie: "Een cookie bewaart je plek. Sta cookies toe voor deze site en herlaad.",
    unreadable: "De server kan dit bewaarde spel niet lezen. Je andere spellen zijn in orde.",
  },
} satisfies typeof en;
