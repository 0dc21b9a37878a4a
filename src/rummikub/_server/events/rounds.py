"""Going from round to round, and changing how rounds are played."""

from dataclasses import replace

from rummikub._server.events.event import Event, Table, moved_on
from rummikub._server.events.planning import Plan, fewest_players, need_of, with_plan
from rummikub._server.protocol.event_commands import EventSettings
from rummikub._server.protocol.refusals import Refused


def require_enough_players(event: Event) -> None:
    fewest, count = fewest_players(event), len(event.present)
    if count < fewest:
        message = f"This takes at least {fewest} players, not {count}. Add names, or let people join."
        raise Refused("event_too_small", message, {"fewest": fewest})


def go_to(event: Event, number: int, plan: Plan | None, time: float) -> Event:
    """Sent twice, it does nothing the second time."""
    if number == event.round:
        return replace(event, is_over=False)
    if event.is_over or abs(number - event.round) > 1 or number > event.last_round:
        raise moved_on()
    return _start(event, plan, time) if number > event.round else _go_back(event)


def _start(event: Event, plan: Plan | None, time: float) -> Event:
    require_enough_players(event)
    if need_of(event, is_starting=True) not in (None, plan and plan.need):
        raise moved_on()
    minutes = event.settings.round_minutes
    ends_at = time + 60 * minutes if minutes else None
    return replace(with_plan(event, plan, is_starting=True), round=event.round + 1, ends_at=ends_at)


def _go_back(event: Event) -> Event:
    if any(table.results for table in event.current_tables):
        raise Refused("round_has_results", "This round has results, so it cannot be taken back.")
    back = event.round - 1
    again = tuple(Table(table.seats, table.length, table.on_screens) for table in event.current_tables)
    is_final = back >= event.settings.rounds
    planned = () if is_final else (again, *event.rounds[event.round :])
    return replace(event, rounds=(*event.rounds[:back], *planned), round=back, ends_at=None)


def finish(event: Event) -> Event:
    if not event.round:
        raise moved_on()
    return replace(event, rounds=event.rounds[: event.round], is_over=True, ends_at=None)


def switch_table(event: Event, round_number: int, number: int, *, on_screens: bool) -> Event:
    event.table(round_number, number)
    if round_number < event.round:
        raise moved_on()
    for later, tables in enumerate(event.rounds[round_number - 1 :], start=round_number):
        if number <= len(tables) and tables[number - 1].on_screens != on_screens:
            event = event.with_table(
                later, number, replace(tables[number - 1], on_screens=on_screens, room=None)
            )
    return event


def change_settings(event: Event, settings: EventSettings) -> Event:
    """Rounds that are over stay as they were played."""
    before = event.settings
    if event.round > before.rounds:
        is_allowed = (settings.rounds, settings.final) == (before.rounds, True)
    else:
        is_allowed = settings.rounds >= event.round
    if not is_allowed:
        raise Refused("round_has_begun", "A round that has begun must stay, and none can follow the final.")

    def changed(table: Table, *, has_begun: bool) -> Table:
        is_kept = has_begun or settings.on_screens == before.on_screens
        return replace(
            table, length=settings.games, on_screens=table.on_screens if is_kept else settings.on_screens
        )

    over = event.round - bool(event.current_tables)
    rounds = (
        tuple(changed(table, has_begun=index < event.round) for table in tables)
        for index, tables in enumerate(event.rounds[over : max(event.round, settings.rounds)], start=over)
    )
    return replace(event, settings=settings, rounds=(*event.rounds[:over], *rounds))
