"""Invitations from an earlier opponent to a table of friends."""

from sqlalchemy import ColumnElement, Connection, Exists, delete, exists, insert, select

from rummikub._server.protocol.people import Invitation, Opponent, SentInvitation
from rummikub._server.storage.changes import announce_change
from rummikub._server.storage.people import opponents
from rummikub._server.storage.schema import blocks, invitations, members, rooms

_MOST_LISTED = 30


def invite(connection: Connection, sender: str, name: str, player: str, code: str) -> None:
    """It replaces the sender's earlier one. To a sender who is blocked it merely seems unanswered."""
    connection.execute(
        delete(invitations).where(invitations.c.player == player, invitations.c.sender == sender)
    )
    connection.execute(insert(invitations), {"player": player, "sender": sender, "name": name, "room": code})
    for either in (player, sender):
        announce_change(connection, either, "games")


def decline(connection: Connection, player: str, code: str) -> None:
    own = delete(invitations).where(invitations.c.player == player, invitations.c.room == code)
    for either in (player, *connection.scalars(own.returning(invitations.c.sender))):
        announce_change(connection, either, "games")


def _sits(who: ColumnElement[str]) -> Exists:
    seat = members.alias()
    return exists().where(seat.c.room == invitations.c.room, seat.c.player == who)


def open_invitations(connection: Connection, player: str) -> list[Invitation]:
    is_blocked = exists().where(
        ((blocks.c.player == player) & (blocks.c.other == invitations.c.sender))
        | ((blocks.c.player == invitations.c.sender) & (blocks.c.other == player))
    )
    query = select(invitations).join(rooms).where(invitations.c.player == player, rooms.c.phase == "lobby")
    query = query.where(_sits(invitations.c.sender), ~_sits(invitations.c.player), ~is_blocked)
    return [
        Invitation(code=row.room, sender=Opponent(id=row.sender, name=row.name, is_blocked=False))
        for row in connection.execute(query.order_by(rooms.c.updated_at.desc()).limit(_MOST_LISTED))
    ]


def sent_invitations(connection: Connection, sender: str, lobbies: list[str]) -> list[SentInvitation]:
    query = select(invitations.c.room, invitations.c.player, _sits(invitations.c.player))
    query = query.where(invitations.c.room.in_(lobbies), invitations.c.sender == sender)
    if not lobbies or not (sent := connection.execute(query).all()):
        return []
    names = {one.id: one.name for one in opponents(connection, sender)}
    return [
        SentInvitation(code=code, name=names.get(player, ""), is_accepted=sits) for code, player, sits in sent
    ]
