"""The tables as the latest migration leaves them. JSON is stored as text, the same in every database."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()


def player_columns() -> list[Column[str]]:
    """Every column that refers to a player."""
    columns = (column for table in metadata.sorted_tables for column in table.columns)
    return [column for column in columns if column.name in ("player", "other", "sender")]


def _room() -> Column[str]:
    return Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def _player(name: str = "player") -> Column[str]:
    return Column(name, Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)


def _event() -> Column[str]:
    return Column("event", Text, ForeignKey("events.code", ondelete="CASCADE"), primary_key=True)


def _game() -> Column[str]:
    return Column("game", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("rating", Double),
    Column("deviation", Double),
    Column("rated_games", Integer, nullable=False, server_default="0"),
    # The latest under which they played with people.
    Column("name", Text, nullable=False, server_default=""),
    Column("is_banned", Boolean, nullable=False, server_default=false()),
    Column("is_private", Boolean, nullable=False, server_default=false()),
)

# A device's id is the hash of its cookie.
devices = Table(
    "devices",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("agent", Text, nullable=False, server_default=""),
    Column("seen_at", Double),
)

# Those whose browsers still hold the progress of an earlier player.
devices_to_clear = Table(
    "devices_to_clear",
    metadata,
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False, index=True),
)

passkeys = Table(
    "passkeys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("public_key", Text, nullable=False),
    Column("sign_count", BigInteger, nullable=False),
    Column("agent", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

codes = Table(
    "codes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    # None for a passkey's challenge.
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), index=True),
    # None for a recovery code that still works.
    Column("ends_at", Double, index=True),
    # A device.
    Column("used_by", Text),
)

progress = Table("progress", metadata, _player(), Column("entries", Text, nullable=False))

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("phase", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("due_at", Double, index=True),
    Column("played", Boolean, nullable=False),
    Column("updated_at", Double, nullable=False),
    # Set while anybody may find its lobby and join.
    Column("listed_at", Double, index=True),
    Index("ix_rooms_resting", "played", "updated_at"),
)

members = Table(
    "members",
    metadata,
    Column("player", Text, primary_key=True),
    _room(),
    Column("is_hidden", Boolean, nullable=False, server_default=false()),
    Index("ix_members_room", "room"),
)

# A finished game outlives its room, so that its link keeps working.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, nullable=False, index=True),
    Column("setup", Text, nullable=False),
    Column("result", Text),
)

turns = Table(
    "turns",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True),
    Column("action", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    _game(),
    Column("seat", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("finished_at", Double, nullable=False),
    # False for practice, for people who shared a device, and where a computer stood in.
    Column("counts", Boolean, nullable=False, server_default=false()),
    # These repeat the game's summary, so that thousands of games can be summed without reading theirs.
    Column("won", Boolean, nullable=False, server_default=false()),
    Column("score", Integer, nullable=False, server_default="0"),
    Column("seats", Integer, nullable=False, server_default="0"),
    Column("computers", Text, nullable=False, server_default=""),
    Column("rating", Integer),
    Column("rating_change", Integer),
    Column("with_people", Boolean, nullable=False, server_default=false()),
    Column("is_hidden", Boolean, nullable=False, server_default=false()),
    Index("ix_results_with_people", "player", "with_people", "finished_at"),
    Index("ix_results_player", "player", "finished_at"),
)

drafts = Table(
    "drafts",
    metadata,
    _room(),
    Column("seat", Integer, primary_key=True),
    Column("draft", Text, nullable=False),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    _room(),
    Column("player", Text, primary_key=True),
    Column("node", Text, primary_key=True, index=True),
)

uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("last_beat", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)

# The players who have a channel open.
online = Table(
    "online",
    metadata,
    Column("player", Text, primary_key=True),
    Column("node", Text, primary_key=True, index=True),
)

# Its times, like those of `walkaways`, are play time.
queue = Table(
    "queue",
    metadata,
    _player(),
    Column("id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("pace", Text, nullable=False),
    Column("rating", Double),
    Column("joined_at", Double, nullable=False),
    # From when the player may be paired, which is later for one who often leaves.
    Column("since", Double, nullable=False),
    Column("ends_at", Double, nullable=False, index=True),
    Column("accepts_computers", Boolean, nullable=False, server_default=false()),
    Column("room", Text),
    Index("ix_queue_front", "room", "pace", "since"),
    Index("ix_queue_computers", "accepts_computers", "room"),
)

# The games with strangers that a player has left without resigning, or called off.
walkaways = Table(
    "walkaways",
    metadata,
    Column("player", Text, primary_key=True),
    Column("room", Text, primary_key=True),
    Column("at", Double, primary_key=True, index=True),
)

blocks = Table(
    "blocks",
    metadata,
    _player(),
    _player("other"),
    Column("name", Text, nullable=False),
    Index("ix_blocks_other", "other"),
)

invitations = Table(
    "invitations",
    metadata,
    _player(),
    _player("sender"),
    Column("name", Text, nullable=False),
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False, index=True),
)

# Those with enough recent games against people, and until when that holds.
ranked = Table(
    "ranked",
    metadata,
    _player(),
    Column("rating", Double, nullable=False, index=True),
    Column("until", Double, nullable=False, index=True),
)

# `player` has reported the name of `other`.
reports = Table(
    "reports",
    metadata,
    _player(),
    _player("other"),
    Column("name", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("ix_reports_other", "other"),
)

# The rooms that a node has yet to read again, since something other than their sockets changed them.
edited_rooms = Table(
    "edited_rooms",
    metadata,
    Column("node", Text, ForeignKey("nodes.id", ondelete="CASCADE"), primary_key=True),
    Column("room", Text, primary_key=True),
)

# One row, made when a page first asks for it.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("private", Text, nullable=False),
    Column("public", Text, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("device", Text, ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("browser_keys", Text, nullable=False),
    Column("titles", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("saved_at", Double, nullable=False),
)

# `due_at` is play time. `device` has no foreign key, so that a subscription that goes cannot fail a move.
outbox = Table(
    "outbox",
    metadata,
    _room(),
    Column("device", Text, primary_key=True),
    Column("occasion", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("due_at", Double, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("updated_at", Double, nullable=False, index=True),
)

event_organisers = Table(
    "event_organisers",
    metadata,
    _event(),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
)

# `player` has claimed the name, and `other` asks to take it over.
event_entrants = Table(
    "event_entrants",
    metadata,
    _event(),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("has_left", Boolean, nullable=False),
    Column("player", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
    Column("other", Text, ForeignKey("players.id", ondelete="SET NULL"), index=True),
)

# `revision` is the event's at the row's latest change.
event_tables = Table(
    "event_tables",
    metadata,
    _event(),
    Column("round", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

sheets = Table(
    "sheets",
    metadata,
    Column("code", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("updated_at", Double, nullable=False, index=True),
)
