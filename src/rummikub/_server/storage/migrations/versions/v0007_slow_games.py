"""Web Push, and games that a player has taken off their list."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, false

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    for table in ("members", "results"):
        op.add_column(table, Column("is_hidden", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "push_keys",
        Column("id", Integer, primary_key=True),
        Column("private", Text, nullable=False),
        Column("public", Text, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        Column("device", Text, ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
        Column("endpoint", Text, nullable=False, index=True),
        Column("browser_keys", Text, nullable=False),
        Column("titles", Text, nullable=False),
        Column("site", Text, nullable=False),
        Column("saved_at", Double, nullable=False),
    )
    op.create_table(
        "outbox",
        Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        Column("device", Text, primary_key=True),
        Column("occasion", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("due_at", Double, nullable=False, index=True),
        Column("attempts", Integer, nullable=False),
    )
