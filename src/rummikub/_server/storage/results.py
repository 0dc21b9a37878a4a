"""Each person's part in a finished game. It is written once, with the turn that ends the game."""

from collections import Counter

from sqlalchemy import Connection, insert, update

from rummikub._players.cast import is_guest
from rummikub._server.rooms.room import Room
from rummikub._server.rooms.summary import summarise
from rummikub._server.storage import formats
from rummikub._server.storage.events import add_screen_game
from rummikub._server.storage.ratings import rate_game
from rummikub._server.storage.schema import games, results


def save_results(connection: Connection, room: Room, time: float) -> None:
    assert room.dealt
    game_id, summary = room.dealt.id, summarise(room)
    connection.execute(update(games).where(games.c.id == game_id).values(result=formats.dump(summary)))
    seats_held = Counter(seat.player for seat in room.seats)
    is_rated = room.policy.is_rated and not any(map(is_guest, summary.levels))
    # The results of people who share a device are not one player's.
    own = {
        index: seat.player
        for index, seat in enumerate(room.seats)
        if is_rated and seat.player and seats_held[seat.player] == 1
    }
    rows = [
        {
            "game": game_id,
            "seat": index,
            "player": seat.player,
            "finished_at": time,
            "counts": index in own and index not in summary.stand_ins,
            "with_people": len(room.players) > 1,
            "won": index == summary.winner,
            "score": summary.scores[index],
            "seats": len(room.seats),
            "computers": " ".join(sorted({level for level in summary.levels if level})),
        }
        for index, seat in enumerate(room.seats)
        if seat.player
    ]
    connection.execute(insert(results), rows)
    turns = Counter(turn.seat for turn in room.dealt.game.history)
    took_part = {index: own[index] for index in own if turns[index] > room.seats[index].stand_in_turns}
    rate_game(connection, game_id, summary, took_part)
    if room.event:
        add_screen_game(connection, room, summary, time)
