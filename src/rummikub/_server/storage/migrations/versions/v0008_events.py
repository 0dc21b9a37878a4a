"""Events, with their organisers, entrants and tables."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0008"
down_revision = "0007"


def _event() -> Column[str]:
    return Column("event", Text, ForeignKey("events.code", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "events",
        Column("code", Text, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("state", Text, nullable=False),
        Column("updated_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "event_organisers",
        _event(),
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
    )
    op.create_table(
        "event_entrants",
        _event(),
        Column("number", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("has_left", Boolean, nullable=False),
        Column("player", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
        Column("other", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    )
    op.create_table(
        "event_tables",
        _event(),
        Column("round", Integer, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("revision", Integer, nullable=False),
        Column("state", Text, nullable=False),
    )
