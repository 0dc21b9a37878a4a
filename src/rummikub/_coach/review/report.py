"""A review in English, for the command line."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from rummikub._coach.patterns import Pattern
from rummikub._coach.record import PlayedTurn, Record
from rummikub._coach.review.chances import Play
from rummikub._coach.review.easiest import easiest_table
from rummikub._coach.review.estimate import Estimate
from rummikub._coach.review.facts import Fact
from rummikub._coach.review.lessons import Advice
from rummikub._coach.review.luck import Luck
from rummikub._players.cast import COMPUTERS
from rummikub._rules.position import Position
from rummikub._rules.tiles import Table, format_table, format_tiles
from rummikub._solver.steps import steps

_MOST_ESTIMATES = 3
_MEANS: dict[Pattern, str] = {
    "new_set": "with sets from the rack",
    "addition": "by adding to a set",
    "split_run": "by splitting a run",
    "borrow_from_run": "by borrowing from the end of a run",
    "borrow_from_group": "by borrowing from a group of four",
    "free_joker": "by freeing a joker",
    "rebuild": "by rebuilding sets",
}


def describe_result(record: Record) -> str:
    outcome = record.outcome
    how = {"went_out": "went out", "resigned": "won by resignation"}.get(outcome.ending, "won a blocked game")
    scores = ", ".join(f"{_name(record, seat)} {score:+}" for seat, score in enumerate(outcome.scores))
    rules = record.start.rules.name
    return f"{_name(record, outcome.winner)} {how} on turn {len(record.turns)} ({rules} rules). {scores}."


def describe_turns(record: Record, facts: Sequence[Fact], advice: Mapping[int, Advice]) -> Iterator[str]:
    yield "\nAll turns:"
    for turn, fact in zip(record.turns, facts, strict=True):
        remark = _remark(turn, fact, advice[turn.seat]) if turn.seat in advice else ""
        yield f"{turn.index + 1:3}. {_name(record, turn.seat)} {_deed(turn)}. {remark}".rstrip()


def describe_advice(record: Record, seat: int, advice: Advice) -> Iterator[str]:
    if advice.best:
        yield f"\nBest move of {_name(record, seat)}:"
        yield f"  Turn {advice.best.turn + 1}: {describe_best(advice.best)}"
    yield f"\nWorth a look for {_name(record, seat)}:{'' if advice.lessons else ' no turn stands out.'}"
    for rank, (play, turns_open) in enumerate(advice.lessons, start=1):
        lasting = f" The chance was there for {turns_open} turns." if turns_open > 1 else ""
        yield f"  Lesson {rank}, turn {play.turn + 1}: {describe_lesson(play)}{lasting}"
        yield from _in_steps(play.position, play.table)


def describe_best(play: Play) -> str:
    deed = {"win": "Went out", "opening": "Opened", "tiles": f"Laid {format_tiles(play.laid)}"}[play.goal]
    return f"{deed} {_MEANS[play.pattern]}."


def describe_lesson(play: Play) -> str:
    if play.goal == "opening":
        return f"Could have opened with {format_tiles(play.laid)}."
    deed = "gone out" if play.goal == "win" else f"laid {format_tiles(play.laid)}"
    return f"Could have {deed} {_MEANS[play.pattern]}."


def describe_estimates(record: Record, seat: int, estimates: Mapping[int, Estimate]) -> Iterator[str]:
    """Clear losses on turns in a row count once, by the weightiest."""

    def interest(turn: PlayedTurn) -> float:
        return estimates[turn.index].interest if turn.index in estimates else 0

    own = (turn for turn in record.turns if turn.seat == seat)
    streaks = [list(turns) for is_clear, turns in groupby(own, lambda turn: interest(turn) > 0) if is_clear]
    streaks.sort(key=lambda streak: -max(map(interest, streak)))
    yield f"\nEstimates for {_name(record, seat)}:{'' if streaks else ' no clear loss.'}"
    for streak in streaks[:_MOST_ESTIMATES]:
        turn = max(streak, key=interest)
        position, estimate = turn.before.position, estimates[turn.index]
        repeats = f" {len(streak)} such turns in a row." if len(streak) > 1 else ""
        yield f"  Turn {turn.index + 1}: {_deed(turn)}.{repeats}"
        yield f"    {_verdict(estimate, 'Drawing' if turn.before.pool else 'Passing')}"
        yield from _in_steps(position, easiest_table(position, estimate.rival) if estimate.rival else None)


def describe_luck(record: Record, luck: Sequence[Luck]) -> Iterator[str]:
    yield "\nLuck of the draw:"
    for seat, drawn in enumerate(luck):
        counts = f"{drawn.helpful} of {drawn.draws} drawn tiles helped, against {drawn.expected:.1f} expected"
        verdict = f"{drawn.fortune.replace('_', ' ')}. {counts}" if drawn.draws else "drew no tile"
        yield f"  {_name(record, seat)}: {verdict}."


def _name(record: Record, seat: int) -> str:
    """As the page has it: "Ann", "Radio 2 (computer)" or "mine (guest computer)"."""
    player = record.players[seat]
    if player.level is None:
        return player.name or f"Player {seat + 1}"
    computer = COMPUTERS.get(player.level)
    name = player.name or (computer.shown_name if computer else player.level)
    if record.players.count(player) > 1:
        name += f" {record.players[: seat + 1].count(player)}"
    return f"{name} ({'computer' if computer else 'guest computer'})"


def _deed(turn: PlayedTurn) -> str:
    if turn.is_resignation:
        return "resigned"
    moved = format_tiles(sorted(turn.laid or turn.drawn))
    deed = f"{'laid' if turn.laid else 'drew'} {moved}" if moved else "passed"
    return f"{deed}, out of time" if turn.after.history[-1].timed_out else deed


def _remark(turn: PlayedTurn, fact: Fact, advice: Advice) -> str:
    if turn.index in advice.overlooked_wins:
        return "Mistake: could have gone out here."
    match fact.finding:
        case "missed_win":
            return "There was a way out, but it was very hard to see."
        case "could_open":
            return "Could have opened."
        case "more_tiles":
            more = len(fact.playable) - len(turn.laid)
            count = f"{more} more" if turn.laid else str(more)
            return f"{count} {'tile was' if more == 1 else 'tiles were'} playable."
    return ""


def _in_steps(position: Position, after: Table | None) -> Iterator[str]:
    yield f"    Table: {format_table(position.table) or 'empty'}"
    yield f"    Rack:  {format_tiles(sorted(position.rack))}"
    for number, step in enumerate(steps(position, after) if after else [], start=1):
        yield f"    {number}. {step.text}"


def _verdict(estimate: Estimate, laying_nothing: str) -> str:
    better = f"Laying {format_tiles(estimate.rival)}" if estimate.rival else laying_nothing
    points = f"{estimate.loss:.0f} points (give or take {estimate.margin:.0f})"
    label = "a mistake. " if estimate.is_mistake else ""
    caveat = " That takes expert play afterwards." if estimate.holds_back else ""
    return f"Estimate: {label}{better} was better by about {points}.{caveat}"
