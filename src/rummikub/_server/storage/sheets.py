"""The copies of score sheets that are shared by link. The sheet itself is in its keeper's browser."""

import secrets

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from rummikub._server.protocol.refusals import Refused
from rummikub._server.protocol.sheets import ScoreSheet
from rummikub._server.rooms.create import CODE_ALPHABET
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.formats import dump
from rummikub._server.storage.schema import sheets

MOST_SHEETS = 50
"""For each player. One more takes the place of the one that has rested longest."""
KEEP_DAYS = 90

# Too long to guess, so wrong codes need no limit of their own.
_CODE_LENGTH = 12
_CLEARED_AT_ONCE = 2000


def _no_such_sheet() -> Refused:
    return Refused("not_found", "No score sheet is shared at this link. Ask for a new one.")


def _columns(sheet: ScoreSheet, time: float) -> dict[str, object]:
    return {"revision": sheet.revision, "state": dump(sheet), "updated_at": time}


def add_sheet(connection: Connection, player: str, sheet: ScoreSheet, time: float) -> str:
    newest_first = select(sheets.c.code).where(sheets.c.player == player).order_by(sheets.c.updated_at.desc())
    _delete(connection, sheets.c.code.in_(newest_first.offset(MOST_SHEETS - 1)))
    code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(_CODE_LENGTH))
    connection.execute(insert(sheets), {"code": code, "player": player, **_columns(sheet, time)})
    return code


def load_sheet(connection: Connection, code: str) -> ScoreSheet:
    stored = connection.scalar(select(sheets.c.state).where(sheets.c.code == code))
    if stored is None:
        raise _no_such_sheet()
    with catching_damage("score sheet"):
        return ScoreSheet.model_validate_json(stored)


def save_sheet(connection: Connection, code: str, player: str | None, sheet: ScoreSheet, time: float) -> None:
    own = (sheets.c.code == code) & (sheets.c.player == player)
    revision = connection.scalar(select(sheets.c.revision).where(own).with_for_update())
    if revision is None:
        raise _no_such_sheet()
    if sheet.revision > revision:
        connection.execute(update(sheets).where(own).values(_columns(sheet, time)))
        announce_change(connection, code, "sheet")


def remove_sheet(connection: Connection, code: str, player: str | None) -> None:
    if not _delete(connection, (sheets.c.code == code) & (sheets.c.player == player)):
        raise _no_such_sheet()


def remove_sheets_of(connection: Connection, player: str) -> None:
    _delete(connection, sheets.c.player == player)


def clear_old_sheets(connection: Connection, time: float) -> None:
    old = select(sheets.c.code).where(sheets.c.updated_at < time - KEEP_DAYS * 24 * 3600)
    connection.execute(delete(sheets).where(sheets.c.code.in_(old.limit(_CLEARED_AT_ONCE))))


def _delete(connection: Connection, which: ColumnElement[bool]) -> int:
    """Tells those who are watching, and returns how many went."""
    codes = connection.scalars(select(sheets.c.code).where(which)).all()
    for code in codes:
        connection.execute(delete(sheets).where(sheets.c.code == code))
        announce_change(connection, code, "sheet")
    return len(codes)
