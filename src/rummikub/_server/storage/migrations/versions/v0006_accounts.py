"""Passkeys, codes to sign in with, and the progress that follows a player."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Text

revision = "0006"
down_revision = "0005"


def _player() -> ForeignKey:
    return ForeignKey("players.id", ondelete="CASCADE")


def upgrade() -> None:
    op.add_column("devices", Column("agent", Text, nullable=False, server_default=""))
    op.add_column("devices", Column("seen_at", Double))
    op.create_table(
        "devices_to_clear",
        Column("id", Text, primary_key=True),
        Column("at", Double, nullable=False, index=True),
    )
    op.create_table(
        "passkeys",
        Column("id", Text, primary_key=True),
        Column("player", Text, _player(), nullable=False, index=True),
        Column("public_key", Text, nullable=False),
        Column("sign_count", BigInteger, nullable=False),
        Column("agent", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "codes",
        Column("hash", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("player", Text, _player(), index=True),
        Column("ends_at", Double, index=True),
        Column("used_by", Text),
    )
    op.create_table(
        "progress",
        Column("player", Text, _player(), primary_key=True),
        Column("entries", Text, nullable=False),
    )
