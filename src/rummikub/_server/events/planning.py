"""Seats the rounds that have not begun. That can take a second, so it is done before a transaction."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from rummikub._rules.seating import mixed_rounds, standing_round, table_sizes
from rummikub._server.events.event import Event, Round, Table
from rummikub._server.events.standings import standings
from rummikub._server.protocol.event_commands import FEWEST_PLAYERS, MOST_AT_A_TABLE
from rummikub._solver.checkpoints import checkpoint


class Need(NamedTuple):
    """What is to be seated. A plan holds for as long as this stays the same."""

    after_round: int
    rounds: int
    entrants: tuple[int, ...]
    is_ranked: bool = False


class Plan(NamedTuple):
    need: Need
    rounds: list[list[list[int]]]


def fewest_players(event: Event) -> int:
    """An event that has begun goes on for as long as there is a game to be had."""
    return 2 if event.round else FEWEST_PLAYERS


def need_of(event: Event, *, is_starting: bool = False) -> Need | None:
    """None if the planned rounds are right. A round that follows the standings is seated as it starts."""
    settings, present = event.settings, tuple(event.present)
    is_final = event.round >= settings.rounds
    if event.is_over:
        return None
    if event.round >= event.last_round or len(present) < fewest_players(event):
        rounds = 0
    elif is_final or (event.round and settings.seating == "standing"):
        if is_starting:
            ranked = tuple(
                one.entrant for one in standings(event) if not event.entrants[one.entrant].has_left
            )
            return Need(event.round, 1, ranked[:MOST_AT_A_TABLE] if is_final else ranked, is_ranked=True)
        rounds = 0
    else:
        rounds = settings.rounds - event.round if settings.seating == "mix" else 1
    planned = event.rounds[event.round :]
    is_right = len(planned) == rounds and all(_seats_all(tables, present) for tables in planned)
    return None if is_right else Need(event.round, rounds, present)


def _seats_all(tables: Round, entrants: tuple[int, ...]) -> bool:
    seated = tuple(sorted(one for table in tables for one in table.seats))
    return seated == entrants and [len(table.seats) for table in tables] == table_sizes(len(entrants))


def make_plan(event: Event, need: Need, random: Random) -> Plan:
    if need.is_ranked:
        return Plan(need, [standing_round(need.entrants)])
    if not need.rounds:
        return Plan(need, [])
    earlier = [list(map(event.seated_at, tables)) for tables in event.rounds[: event.round]]
    return Plan(need, mixed_rounds(need.entrants, need.rounds, random, earlier, checkpoint))


def with_plan(event: Event, plan: Plan | None, *, is_starting: bool = False) -> Event:
    """The same event if the plan has been overtaken."""
    if plan is None or plan.need != need_of(event, is_starting=is_starting):
        return event
    planned = (
        tuple(
            Table(tuple(seats), event.settings.games, _is_on_screens(event, round_index, index))
            for index, seats in enumerate(tables)
        )
        for round_index, tables in enumerate(plan.rounds, start=event.round)
    )
    return replace(event, rounds=(*event.rounds[: event.round], *planned))


def _is_on_screens(event: Event, round_index: int, index: int) -> bool:
    """The tiles stay on their table while people move."""
    latest = (tables[index] for tables in reversed(event.rounds[: round_index + 1]) if index < len(tables))
    return next((table.on_screens for table in latest), event.settings.on_screens)
