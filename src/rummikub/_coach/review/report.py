"""A review in English, for the command line."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from rummikub._coach.record import PlayedTurn, Record
from rummikub._coach.review.estimate import Estimate
from rummikub._coach.review.facts import Fact, tidy_table
from rummikub._coach.review.luck import Luck
from rummikub._rules.tiles import Tiles, format_table, format_tiles

_TURNS_WORTH_A_LOOK = 3


def describe_result(record: Record) -> str:
    outcome = record.outcome
    how = {"went_out": "went out", "resigned": "won by resignation"}.get(outcome.ending, "won a blocked game")
    scores = ", ".join(f"{_name(record, seat)} {score:+}" for seat, score in enumerate(outcome.scores))
    rules = record.start.rules.name
    return f"{_name(record, outcome.winner)} {how} on turn {len(record.turns)} ({rules} rules). {scores}.\n"


def describe_turns(record: Record, facts: Sequence[Fact], seats: Sequence[int]) -> Iterator[str]:
    for turn, fact in zip(record.turns, facts, strict=True):
        remark = _remark(turn, fact) if turn.seat in seats else ""
        yield f"{turn.index + 1:3}. {_name(record, turn.seat)} {_deed(turn)}. {remark}".rstrip()


def describe_summary(
    record: Record,
    facts: Sequence[Fact],
    estimates: Mapping[int, Estimate],
    luck: Sequence[Luck],
    seats: Sequence[int],
) -> Iterator[str]:
    def interest(turn: PlayedTurn) -> float:
        estimate = estimates.get(turn.index)
        return max(facts[turn.index].interest, estimate.interest if estimate else 0)

    def kind(turn: PlayedTurn) -> str:
        estimate = estimates.get(turn.index)
        return "clear_loss" if estimate and estimate.is_clear else facts[turn.index].finding

    for seat in seats:
        streaks = [list(turns) for _, turns in groupby((t for t in record.turns if t.seat == seat), kind)]
        lengths = {max(streak, key=interest).index: len(streak) for streak in streaks}
        notable = [turn for turn in record.turns if turn.index in lengths and interest(turn)]
        yield f"\nWorth a look for {_name(record, seat)}:{'' if notable else ' no turn stands out.'}"
        for turn in sorted(notable, key=interest, reverse=True)[:_TURNS_WORTH_A_LOOK]:
            yield from _closer_look(turn, facts[turn.index], estimates.get(turn.index))
            if lengths[turn.index] > 1:
                yield f"    {lengths[turn.index]} such turns in a row."
    yield "\nLuck of the draw:"
    for seat, drawn in enumerate(luck):
        counts = f"{drawn.helpful} of {drawn.draws} drawn tiles helped, against {drawn.expected:.1f} expected"
        verdict = f"{drawn.fortune.replace('_', ' ')}. {counts}" if drawn.draws else "drew no tile"
        yield f"  {_name(record, seat)}: {verdict}."


def _name(record: Record, seat: int) -> str:
    player = record.players[seat]
    name = player.name or f"Player {seat + 1}"
    return f"{name} ({player.level})" if player.level else name


def _deed(turn: PlayedTurn) -> str:
    if turn.is_resignation:
        return "resigned"
    moved = format_tiles(sorted(turn.laid or turn.drawn))
    deed = f"{'laid' if turn.laid else 'drew'} {moved}" if moved else "passed"
    return f"{deed}, out of time" if turn.after.history[-1].timed_out else deed


def _remark(turn: PlayedTurn, fact: Fact) -> str:
    match fact.finding:
        case "missed_win":
            return "Mistake: could have gone out here."
        case "could_open":
            return "Could have opened."
        case "more_tiles":
            more = len(fact.playable) - len(turn.laid)
            count = f"{more} more" if turn.laid else str(more)
            return f"{count} {'tile was' if more == 1 else 'tiles were'} playable."
    return ""


def _closer_look(turn: PlayedTurn, fact: Fact, estimate: Estimate | None) -> Iterator[str]:
    position = turn.before.position
    yield f"  Turn {turn.index + 1}: {_deed(turn)}. {_remark(turn, fact)}".rstrip()
    if estimate:
        yield f"    {_verdict(estimate, 'Drawing' if turn.before.pool else 'Passing')}"
    yield f"    Table: {format_table(position.table) or 'empty'}"
    yield f"    Rack:  {format_tiles(sorted(position.rack))}"
    shown: Tiles = estimate.rival if estimate and estimate.is_clear else fact.playable
    if shown and (table := tidy_table(position, shown)):
        changed = format_table(tiles for tiles in table if tiles not in position.table)
        yield f"    Laying {format_tiles(sorted(shown))} makes: {changed or format_table(table)}"


def _verdict(estimate: Estimate, laying_nothing: str) -> str:
    if not estimate.is_clear:
        return "Estimate: no clear loss. Holding tiles back is often good play."
    better = f"Laying {format_tiles(estimate.rival)}" if estimate.rival else laying_nothing
    points = f"{estimate.loss:.0f} points (give or take {estimate.margin:.0f})"
    label = "a mistake. " if estimate.is_mistake else ""
    caveat = " That takes expert play afterwards." if estimate.holds_back else ""
    return f"Estimate: {label}{better} was better by about {points}.{caveat}"
