"""Reports, bans, and rooms that were edited from outside."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Text, false

revision = "0005"
down_revision = "0004"


def _belongs_to(name: str, key: str) -> Column[str]:
    return Column(name, Text, ForeignKey(key, ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.add_column("players", Column("is_banned", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "reports",
        _belongs_to("player", "players.id"),
        _belongs_to("other", "players.id"),
        Column("name", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("ix_reports_other", "reports", ["other"])
    op.create_table("edited_rooms", _belongs_to("node", "nodes.id"), Column("room", Text, primary_key=True))
