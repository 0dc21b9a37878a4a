"""Results say whether they count, and hold what a player's figures need. Players have ratings."""

import json
from collections import Counter
from contextlib import suppress
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Connection, Double, Integer, Text, false, text

revision = "0003"
down_revision = "0002"

# A damaged row stays as it is, and is reported when somebody opens it.
_DAMAGE = (ValueError, TypeError, LookupError)


def upgrade() -> None:
    for name in ("counts", "won"):
        op.add_column("results", Column(name, Boolean, nullable=False, server_default=false()))
    for name in ("score", "seats"):
        op.add_column("results", Column(name, Integer, nullable=False, server_default="0"))
    op.add_column("results", Column("computers", Text, nullable=False, server_default=""))
    for name in ("rating", "rating_change"):
        op.add_column("results", Column(name, Integer))
    for name in ("rating", "deviation"):
        op.add_column("players", Column(name, Double))
    op.add_column("players", Column("rated_games", Integer, nullable=False, server_default="0"))
    connection = op.get_bind()
    _fill_results(connection, _complete_summaries(connection, _read_rooms(connection)))


def _read_rooms(connection: Connection) -> dict[str, dict[str, Any]]:
    """Each room's state, by its latest game. A practice room that has dealt again becomes a solo room."""
    states = {}
    for code, kind, stored in connection.execute(text("SELECT code, kind, state FROM rooms")).all():
        with suppress(*_DAMAGE):
            state = json.loads(stored)
            states[state["game"]] = state
            if kind == "practice" and state["games_dealt"] > 1:
                connection.execute(text("UPDATE rooms SET kind = 'solo' WHERE code = :code"), {"code": code})
    return states


def _complete_summaries(connection: Connection, states: dict[str, dict[str, Any]]) -> dict[str, Any]:
    summaries = {}
    finished = text("SELECT id, setup, result FROM games WHERE result IS NOT NULL")
    for game, setup, stored in connection.execute(finished).all():
        with suppress(*_DAMAGE):
            summary = json.loads(stored)
            added = _known_from_room(states[game]) if game in states else {}
            if summary["kind"] == "practice" and json.loads(setup)["number"] > 1:
                added["kind"] = "solo"
            summaries[game] = summary | added
            if added:
                values = {"id": game, "result": json.dumps(summaries[game])}
                connection.execute(text("UPDATE games SET result = :result WHERE id = :id"), values)
    return summaries


def _known_from_room(state: dict[str, Any]) -> dict[str, Any]:
    """Only a room's latest game can still be told who stood in, and how its tournament ended."""
    seats, known = state["seats"], dict[str, Any]()
    if stand_ins := [index for index, seat in enumerate(seats) if seat["player"] and seat["level"]]:
        known["stand_ins"] = stand_ins
    if state["rules"]["name"] == "tournament" and sum(state["wins"]) == len(seats):
        merits = list(zip(state["wins"], state["totals"], strict=True))
        known["standings"] = [
            {
                "name": seat["name"],
                "level": None if seat["player"] else seat["level"],
                "total": total,
                "wins": wins,
                "rank": 1 + sum(other > (wins, total) for other in merits),
            }
            for seat, (wins, total) in zip(seats, merits, strict=True)
        ]
    return known


def _fill_results(connection: Connection, summaries: dict[str, Any]) -> None:
    stored = connection.execute(text("SELECT game, seat, player FROM results")).all()
    seats_held, rows = Counter((game, player) for game, _, player in stored), []
    for game, seat, player in stored:
        with suppress(*_DAMAGE):
            summary = summaries[game]
            is_own = seats_held[game, player] == 1 and seat not in summary.get("stand_ins", ())
            rows.append(
                {
                    "game": game,
                    "seat": seat,
                    "counts": is_own and summary["kind"] != "practice",
                    "won": summary["winner"] == seat,
                    "score": int(summary["scores"][seat]),
                    "seats": len(summary["scores"]),
                    "computers": " ".join(sorted({level for level in summary["levels"] if level})),
                }
            )
    if rows:
        columns = "counts = :counts, won = :won, score = :score, seats = :seats, computers = :computers"
        connection.execute(text(f"UPDATE results SET {columns} WHERE game = :game AND seat = :seat"), rows)
