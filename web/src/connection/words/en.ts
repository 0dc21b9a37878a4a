export default {
  refused: "The server refused that. Nothing has changed.",
  refusals: {
    stale: "The game has moved on since then.",
    not_your_turn: "It is not your turn.",
    not_seated: "You have no seat at this table.",
    not_host: "Only the host can do that.",
    wrong_phase: "That is not possible at this point of the game.",
    already_seated: "You already have a seat at this table.",
    room_full: "There are not enough seats: four, or six with the large set.",
    too_few_players: "A game needs at least two players.",
    no_such_seat: "That seat is no longer there.",
    player_is_here: "That player is still here.",
    bad_seat_key: "This seat link is not valid any more. Copy a new one on the device that has the seat.",
    not_found: "There is no table with this code. Check it, or ask for a new link.",
    no_cookie: "A cookie holds your seat. Allow cookies for this site, then reload.",
    unreadable: "The server cannot read this saved game. Your other games are not affected.",
  },
};
