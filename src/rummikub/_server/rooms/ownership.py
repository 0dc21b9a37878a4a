"""What becomes of a room when one of its players is renamed, or merged into another."""

from collections.abc import Collection
from dataclasses import replace

from rummikub._server.protocol.messages import Standing
from rummikub._server.rooms.room import Room


def renamed(room: Room, player: str, earlier: Collection[str], name: str) -> Room:
    """`earlier` are the names that they had in this room's finished games."""
    names = {*earlier, *(room.seats[index].name for index in room.seats_of(player))} - {""}
    return replace(
        room,
        seats=tuple(
            replace(seat, name=name) if seat.player == player and seat.name else seat for seat in room.seats
        ),
        last_match=renamed_standings(room.last_match, names, name),
        called_off_by=name if room.called_off_by in names else room.called_off_by,
    )


def renamed_standings(
    standings: list[Standing] | None, names: Collection[str], name: str
) -> list[Standing] | None:
    return standings and [{**row, "name": name} if row["name"] in names else row for row in standings]


def transferred(room: Room, player: str, heir: str) -> Room:
    def owner(holder: str | None) -> str | None:
        return heir if holder == player else holder

    def owners(holders: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(heir if holder == player else holder for holder in holders))

    return replace(
        room,
        seats=tuple(replace(seat, player=owner(seat.player)) for seat in room.seats),
        host=owner(room.host),
        away_host=owner(room.away_host),
        rematch=owners(room.rematch),
    )
