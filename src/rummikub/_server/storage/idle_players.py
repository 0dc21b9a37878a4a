"""Clears the visitors who have neither a game nor a way to sign in, and have stayed away."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, and_, delete, exists, func, select

from rummikub._server.storage.devices import COOKIE_SECONDS, SEEN_AT
from rummikub._server.storage.schema import codes, devices, player_columns, players, progress

_KEPT_SECONDS = 30 * 24 * 3600


def _is_idle(time: float) -> ColumnElement[bool]:
    """Whoever chose or solved anything is kept for as long as their cookie could come back."""
    own_devices = devices.c.player == players.c.id
    has_something = (
        (players.c.name != "")
        | players.c.is_private
        | exists().where(progress.c.player == players.c.id)
        | (select(func.count()).where(own_devices).scalar_subquery() > 1)
    )
    return and_(
        players.c.created_at < time - _KEPT_SECONDS,
        players.c.rated_games == 0,
        ~players.c.is_banned,
        ~exists().where(own_devices, time - _KEPT_SECONDS < SEEN_AT),
        ~(has_something & exists().where(own_devices, time - COOKIE_SECONDS < SEEN_AT)),
        ~exists().where(codes.c.player == players.c.id, codes.c.ends_at.is_(None)),
        *(
            ~exists().where(column == players.c.id)
            for column in player_columns()
            if column.table not in (devices, progress, codes)
        ),
    )


def players_after(connection: Connection, player: str, most: int) -> Sequence[str]:
    following = select(players.c.id).where(players.c.id > player)
    return connection.scalars(following.order_by(players.c.id).limit(most)).all()


def clear_idle_players(connection: Connection, among: Sequence[str], time: float) -> int:
    """Returns how many have gone."""
    return connection.execute(delete(players).where(players.c.id.in_(among), _is_idle(time))).rowcount
