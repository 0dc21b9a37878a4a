"""Players with devices. Each cookie becomes the one device of a player, whose id is the cookie's hash."""

import re
import time

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Text, text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table in ("members", "results", "presence"):
        op.alter_column(table, "visitor", new_column_name="player")
    op.drop_index("ix_results_visitor")
    op.create_index("ix_results_player", "results", ["player", "finished_at"])
    players = op.create_table(
        "players", Column("id", Text, primary_key=True), Column("created_at", Double, nullable=False)
    )
    op.create_table(
        "devices",
        Column("id", Text, primary_key=True),
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("created_at", Double, nullable=False),
    )
    op.bulk_insert(players, [{"id": cookie, "created_at": time.time()} for cookie in _cookies()])
    op.execute("INSERT INTO devices (id, player, created_at) SELECT id, id, created_at FROM players")
    # No name can pose as this key, since quotes in a name are escaped.
    rename = text("UPDATE rooms SET state = replace(state, :old, :new)")
    op.execute(rename.bindparams(old='"visitor":', new='"player":'))


def _cookies() -> set[str]:
    connection = op.get_bind()
    cookies = set(connection.scalars(text("SELECT player FROM members UNION SELECT player FROM results")))
    # A room that was taken off its player's list has no member, and its link still leads to their seat.
    for state in connection.scalars(text("SELECT state FROM rooms")):
        cookies.update(re.findall(r'"visitor":"(\w+)"', str(state)))
    return cookies
