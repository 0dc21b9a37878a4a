"""Entering, confirming and correcting results. What is replaced stays on show."""

from dataclasses import replace

from rummikub._server.events.event import Event, Game, Result, Table, moved_on
from rummikub._server.events.keys import is_table_key
from rummikub._server.protocol.event_commands import ConfirmResults, EnterResult, SettleDispute, StrikeResult
from rummikub._server.protocol.game_entry import GameEntry, score_entry
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import Room
from rummikub._server.rooms.summary import Summary

_MOST_RIVALS = 3
_MOST_EARLIER = 6


def enter(event: Event, player: str, command: EnterResult) -> Event:
    """A result that its sender could not know of, or may not change, stands, and theirs becomes its rival."""
    table, is_organiser = event.table(command.round, command.table), player in event.organisers
    if not (is_organiser or event.entrant_of(player) in table.seats or _has_key(event, command)):
        raise Refused("not_at_table", "Only this table's players, or whoever scans its QR code, can do that.")
    if command.round > event.round:
        raise moved_on()
    if event.is_over and not is_organiser:
        raise Refused("event_over", "The event is over. Give the result to the organiser.")
    game = table.game(command.game)
    result = _result(event, table, command, is_organiser=is_organiser)
    if game.result and game.result.effect == result.effect:
        is_vouched_for = is_organiser and not game.is_confirmed
        return _with_game(event, command, replace(game, is_confirmed=True)) if is_vouched_for else event
    if not game.result or (command.version == game.version and (is_organiser or not game.is_confirmed)):
        game = _replaced(game, result, is_confirmed=is_organiser)
    elif any(rival.effect == result.effect for rival in game.rivals):
        return event
    elif len(game.rivals) < _MOST_RIVALS:
        game = replace(game, rivals=(*game.rivals, result))
    else:
        raise Refused("ask_organiser", "This game has several results already. Give yours to the organiser.")
    return _with_game(event, command, game)


def _has_key(event: Event, command: EnterResult) -> bool:
    return command.key is not None and is_table_key(event, command.table, command.key)


def _result(event: Event, table: Table, command: EnterResult, *, is_organiser: bool) -> Result:
    """Whoever sat the game out is no part of it."""
    racks = command.entry.racks_by_seat()
    seats = tuple(command.seats[at] for at in racks)
    if not {*table.seats, *table.moved_away}.issuperset(seats):
        raise Refused("not_in_event", "These are not this table's players.")
    places: dict[int | None, int] = {seat: place for place, seat in enumerate(racks)}
    entry = GameEntry(
        went_out=places.get(command.entry.went_out),
        racks=[*racks.values()],
        leader=places.get(command.entry.leader),
    )
    scored = score_entry(entry, event.rules)
    scores = tuple(score or 0 for score in scored.scores)
    return Result(seats, scored.winner, scores, "organiser" if is_organiser else "table", entry)


def _replaced(game: Game, result: Result | None, *, is_confirmed: bool) -> Game:
    earlier = (*game.earlier, game.result) if game.result else game.earlier
    # The first is what the table itself reported.
    earlier = earlier[:1] + earlier[1:][1 - _MOST_EARLIER :]
    rivals = tuple(rival for rival in game.rivals if result and rival.effect != result.effect)
    return replace(game, result=result, earlier=earlier, rivals=rivals, is_confirmed=is_confirmed)


def _with_game(event: Event, about: EnterResult | StrikeResult | SettleDispute, game: Game) -> Event:
    table = event.table(about.round, about.table).with_game(about.game, replace(game, version=event.revision))
    return event.with_table(about.round, about.table, table)


def _seen_game(event: Event, about: StrikeResult | SettleDispute) -> Game:
    game = event.table(about.round, about.table).game(about.game)
    if game.version != about.version or not game.result:
        raise moved_on()
    return game


def strike(event: Event, command: StrikeResult) -> Event:
    game = _seen_game(event, command)
    if game.rivals:
        raise moved_on()
    return _with_game(event, command, Game(earlier=_replaced(game, None, is_confirmed=False).earlier))


def settle(event: Event, command: SettleDispute) -> Event:
    game = _seen_game(event, command)
    if not game.rivals:
        raise moved_on()
    rival, *others = game.rivals
    game = replace(game, rivals=tuple(others), is_confirmed=True)
    if command.keep == "rival":
        game = _replaced(game, rival, is_confirmed=True)
    event = _with_game(event, command, game)
    if command.keep != "both":
        return event
    table = event.table(command.round, command.table)
    if len(table.results) >= table.length:
        raise Refused("table_has_played", "This table has all its games. Add a game to the round first.")
    table = table.with_next_game(Game(rival, event.revision, is_confirmed=True))
    return event.with_table(command.round, command.table, table)


def confirm(event: Event, command: ConfirmResults) -> Event:
    def confirmed(game: Game) -> Game:
        is_seen = game.result and not game.rivals and game.version <= command.revision
        return replace(game, is_confirmed=True) if is_seen and not game.is_confirmed else game

    for round_number, number, table in list(event.begun_tables()):
        if round_number == command.round and command.table in (None, number):
            games = tuple(map(confirmed, table.games))
            event = event.with_table(round_number, number, replace(table, games=games))
    return event


def with_screen_game(table: Table, room: Room, summary: Summary, revision: int) -> Table:
    """It needs the organiser's eye only if a computer played for somebody."""
    assert room.event
    assert room.dealt
    game = Game(
        Result(room.event.entrants, summary.winner, tuple(summary.scores), "screen"),
        version=revision,
        is_confirmed=not summary.stand_ins,
        room=room.code,
        game_id=room.dealt.id,
        had_stand_in=bool(summary.stand_ins),
    )
    return table.with_next_game(game)
