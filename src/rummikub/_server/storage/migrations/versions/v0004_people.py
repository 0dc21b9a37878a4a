"""The queue for a game, open tables, invitations, blocks and the leaderboard."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, false

revision = "0004"
down_revision = "0003"


def _player(name: str = "player") -> Column[str]:
    return Column(name, Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.add_column("players", Column("name", Text, nullable=False, server_default=""))
    op.add_column("players", Column("is_private", Boolean, nullable=False, server_default=false()))
    op.add_column("rooms", Column("listed_at", Double))
    op.create_index("ix_rooms_listed_at", "rooms", ["listed_at"])
    op.add_column("results", Column("with_people", Boolean, nullable=False, server_default=false()))
    op.execute(
        "UPDATE results SET with_people = TRUE WHERE EXISTS "
        "(SELECT 1 FROM results AS other WHERE other.game = results.game AND other.player != results.player)"
    )
    op.create_index("ix_results_with_people", "results", ["player", "with_people", "finished_at"])
    op.create_table(
        "online", Column("player", Text, primary_key=True), Column("node", Text, primary_key=True, index=True)
    )
    op.create_table(
        "queue",
        _player(),
        Column("id", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("seats", Integer, nullable=False),
        Column("pace", Text, nullable=False),
        Column("rating", Double),
        Column("joined_at", Double, nullable=False),
        Column("since", Double, nullable=False),
        Column("ends_at", Double, nullable=False, index=True),
        Column("accepts_computers", Boolean, nullable=False, server_default=false()),
        Column("room", Text),
    )
    op.create_index("ix_queue_front", "queue", ["room", "pace", "since"])
    op.create_index("ix_queue_computers", "queue", ["accepts_computers", "room"])
    op.create_table(
        "walkaways",
        Column("player", Text, primary_key=True),
        Column("room", Text, primary_key=True),
        Column("at", Double, primary_key=True, index=True),
    )
    op.create_table("blocks", _player(), _player("other"), Column("name", Text, nullable=False))
    op.create_index("ix_blocks_other", "blocks", ["other"])
    op.create_table(
        "invitations",
        _player(),
        _player("sender"),
        Column("name", Text, nullable=False),
        Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False, index=True),
    )
    op.create_table(
        "ranked",
        _player(),
        Column("rating", Double, nullable=False, index=True),
        Column("until", Double, nullable=False, index=True),
    )
