"""Players' ratings. A game changes them in the transaction that ends it, and so exactly once."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from rummikub._coach.rating import NEWCOMER, Rating, after_loss, after_win, computer_rating
from rummikub._server.protocol.rating import RatedGame
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import STAND_IN
from rummikub._server.rooms.summary import Summary
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.formats import summary_from_text
from rummikub._server.storage.schema import games, players, ranked, results

RANKED_GAMES = 5
RANKED_DAYS = 30

_SAVE_PLAYER = update(players).where(players.c.id == bindparam("player"))
_SAVE_RESULT = update(results).where(
    results.c.game == bindparam("in_game"), results.c.seat == bindparam("in_seat")
)


def rating_of(connection: Connection, player: str) -> Rating | None:
    """None before their first rated game."""
    query = select(players.c.rating, players.c.deviation).where(players.c.id == player)
    found = connection.execute(query.where(players.c.rated_games > 0)).first()
    return Rating(*found) if found else None


def rated_games(connection: Connection, player: str) -> int:
    return connection.scalar(select(players.c.rated_games).where(players.c.id == player)) or 0


def rating_history(connection: Connection, player: str, most: int) -> list[RatedGame]:
    """The latest, oldest first."""
    query = select(results.c.game, results.c.finished_at, results.c.rating, results.c.rating_change)
    query = query.where(results.c.player == player, results.c.rating.is_not(None))
    return [
        RatedGame(game_id=game, finished_at=finished_at, rating=rating, change=change)
        for game, finished_at, rating, change in reversed(
            connection.execute(query.order_by(results.c.finished_at.desc()).limit(most)).all()
        )
    ]


def beaten_computers(connection: Connection, player: str) -> set[str]:
    won = select(results.c.computers).where(results.c.player == player, results.c.counts, results.c.won)
    return {name for names in connection.scalars(won.distinct()) for name in names.split()}


def rate_game(connection: Connection, game_id: str, summary: Summary, rated: Mapping[int, str]) -> None:
    """`rated` are the seats whose players' ratings change."""
    # Nodes that lock players in the same order cannot deadlock.
    query = select(players).where(players.c.id.in_(rated.values())).order_by(players.c.id)
    rows = {row.id: row for row in connection.execute(query.with_for_update())}
    before = {
        seat: Rating(row.rating, row.deviation) if row.rated_games else NEWCOMER
        for seat, player in rated.items()
        if (row := rows.get(player))
    }
    for seat, own in before.items():
        after = _rating_after(summary, seat, before)
        saved: dict[str, Any] = {"rating": after.points, "deviation": after.deviation}
        games_rated = rows[rated[seat]].rated_games + 1
        connection.execute(_SAVE_PLAYER, saved | {"player": rated[seat], "rated_games": games_rated})
        shown = {"rating": round(after.points), "rating_change": round(after.points) - round(own.points)}
        connection.execute(_SAVE_RESULT, shown | {"in_game": game_id, "in_seat": seat})
        _rank(connection, rated[seat], after, summary.names[seat])


def _rank(connection: Connection, player: str, rating: Rating, name: str) -> None:
    """Keeps the player's place on the leaderboard, which lasts while their games with people are recent."""
    if name:
        connection.execute(_SAVE_PLAYER, {"player": player, "name": name})
    played = select(results.c.finished_at).where(
        results.c.player == player, results.c.with_people, results.c.counts
    )
    oldest = connection.scalar(
        played.order_by(results.c.finished_at.desc()).offset(RANKED_GAMES - 1).limit(1)
    )
    if oldest is not None:
        connection.execute(delete(ranked).where(ranked.c.player == player))
        until = oldest + RANKED_DAYS * 24 * 3600
        connection.execute(insert(ranked), {"player": player, "rating": rating.points, "until": until})


def clear_ranks(connection: Connection, time: float) -> None:
    connection.execute(delete(ranked).where(ranked.c.until < time))


def _rating_after(summary: Summary, seat: int, people: Mapping[int, Rating]) -> Rating:
    def strength(other: int) -> Rating:
        level = STAND_IN if other in summary.stand_ins else summary.levels[other]
        return computer_rating(level) if level else people.get(other, NEWCOMER)

    others = [other for other in range(len(summary.scores)) if other != seat]
    if seat != summary.winner:
        return after_loss(people[seat], strength(summary.winner))
    if seat in summary.stand_ins:
        # Or walking away from a bad rack would be better than playing it.
        return after_loss(people[seat], strength(max(others, key=lambda other: summary.scores[other])))
    return after_win(people[seat], list(map(strength, others)))


def rate_history(connection: Connection) -> None:
    """Rates, in their order, the games of a database from before there were ratings."""
    query = select(results, games.c.result).join(games).where(results.c.counts)
    rows = connection.execute(query.order_by(results.c.finished_at, results.c.game)).all()
    for (game_id, stored), seats in groupby(rows, lambda row: (row.game, row.result)):
        with suppress(Refused), catching_damage("game"):
            rate_game(connection, game_id, summary_from_text(stored), {row.seat: row.player for row in seats})
