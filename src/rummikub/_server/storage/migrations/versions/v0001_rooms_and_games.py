"""Rooms, games and the nodes that serve them."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _belongs_to(name: str, key: str) -> Column[str]:
    return Column(name, Text, ForeignKey(key, ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("code", Text, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("kind", Text, nullable=False),
        Column("phase", Text, nullable=False),
        Column("state", Text, nullable=False),
        Column("due_at", Double, index=True),
        Column("played", Boolean, nullable=False),
        Column("updated_at", Double, nullable=False),
    )
    op.create_index("ix_rooms_resting", "rooms", ["played", "updated_at"])
    op.create_table("members", Column("visitor", Text, primary_key=True), _belongs_to("room", "rooms.code"))
    op.create_index("ix_members_room", "members", ["room"])
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("room", Text, nullable=False, index=True),
        Column("setup", Text, nullable=False),
        Column("result", Text),
    )
    op.create_table(
        "turns",
        _belongs_to("game", "games.id"),
        Column("number", Integer, primary_key=True),
        Column("action", Text, nullable=False),
    )
    op.create_table(
        "results",
        _belongs_to("game", "games.id"),
        Column("seat", Integer, primary_key=True),
        Column("visitor", Text, nullable=False),
        Column("finished_at", Double, nullable=False),
    )
    op.create_index("ix_results_visitor", "results", ["visitor", "finished_at"])
    op.create_table(
        "drafts",
        _belongs_to("room", "rooms.code"),
        Column("seat", Integer, primary_key=True),
        Column("draft", Text, nullable=False),
    )
    op.create_table("nodes", Column("id", Text, primary_key=True), Column("seen_at", Double, nullable=False))
    op.create_table(
        "presence",
        _belongs_to("room", "rooms.code"),
        Column("visitor", Text, primary_key=True),
        Column("node", Text, primary_key=True, index=True),
    )
    uptime = op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True),
        Column("last_beat", Double, nullable=False),
        Column("downtime", Double, nullable=False),
    )
    op.bulk_insert(uptime, [{"id": 1, "last_beat": 0, "downtime": 0}])
