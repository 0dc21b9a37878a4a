"""Score sheets that are shared by link."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "sheets",
        Column("code", Text, primary_key=True),
        Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("revision", Integer, nullable=False),
        Column("state", Text, nullable=False),
        Column("updated_at", Double, nullable=False, index=True),
    )
