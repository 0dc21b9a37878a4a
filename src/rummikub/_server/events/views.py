"""Builds what anybody who has an event's code may see."""

from rummikub._server.events.event import Event, Game, Result, Table
from rummikub._server.events.planning import need_of
from rummikub._server.events.standings import Standing, standings, tallies
from rummikub._server.protocol import events as shown
from rummikub._server.protocol.basics import TableRules
from rummikub._solver.checkpoints import checkpoint


def public_view(event: Event, origin: str | None) -> shown.PublicEvent:
    need = need_of(event)
    rounds = event.rounds[: event.round] if need else event.rounds
    players = [
        shown.EventPlayer(
            name=event.name_of(number),
            has_left=entrant.has_left,
            is_claimed=entrant.player is not None,
            is_asked_for=entrant.asker is not None,
        )
        for number, entrant in enumerate(event.entrants)
    ]
    return shown.PublicEvent(
        code=event.code,
        revision=event.revision,
        origin=origin,
        settings=shown.ShownSettings.model_validate(
            dict(event.settings) | {"rules": TableRules.of(event.rules)}
        ),
        round=event.round,
        is_over=event.is_over,
        ends_at=event.ends_at,
        players=players,
        standings=list(map(_standing, standings(event))),
        seating=[[list(map(event.name_of, event.seated_at(table))) for table in tables] for tables in rounds],
        tables=[list(map(_summary, tables)) for tables in rounds],
        can_draw_seats=bool(need and need.rounds),
    )


def visitor_view(event: Event, player: str, time: float) -> shown.EventVisitor:
    asked_for = (number for number, entrant in enumerate(event.entrants) if entrant.asker == player)
    return shown.EventVisitor(
        is_organiser=player in event.organisers,
        player=event.entrant_of(player),
        asks_for=next(asked_for, None),
        now=time,
    )


def _standing(standing: Standing) -> shown.EventStanding:
    return shown.EventStanding(
        player=standing.entrant,
        rank=standing.rank,
        tally=shown.EventTally(**standing.tally._asdict()),
        final=standing.final and shown.EventTally(**standing.final._asdict()),
    )


def _summary(table: Table) -> shown.EventTable:
    checkpoint()
    sums = tallies([(table,)])
    is_confirmed = all(game.is_confirmed for game in table.games if game.result)
    is_disputed = any(game.rivals for game in table.games)
    return shown.EventTable(
        seats=list(table.seats),
        points=[sums[entrant].points for entrant in table.seats],
        on_screens=table.on_screens,
        games=table.length,
        played=len(table.results),
        state="disputed" if is_disputed else "confirmed" if is_confirmed else "unconfirmed",
        is_corrected=any(game.earlier for game in table.games),
        version=max((game.version for game in table.games), default=0),
    )


def table_games(table: Table) -> shown.TableGames:
    return shown.TableGames(games=list(map(_game, table.all_games)))


def _game(game: Game) -> shown.ShownGame:
    return shown.ShownGame(
        version=game.version,
        result=_result(game.result) if game.result else None,
        is_confirmed=game.is_confirmed,
        earlier=list(map(_result, game.earlier)),
        rivals=list(map(_result, game.rivals)),
        game_id=game.game_id,
        had_stand_in=game.had_stand_in,
    )


def _result(result: Result) -> shown.ShownResult:
    return shown.ShownResult(
        seats=list(result.seats),
        winner=result.winner,
        scores=list(result.scores),
        source=result.source,
        entry=result.entry,
    )
