"""A review as JSON, for the command line. Turns and players are counted from 1, as in the text."""

from collections.abc import Mapping, Sequence
from typing import Any

from rummikub._coach.record import PlayedTurn, Record
from rummikub._coach.review.chances import Play
from rummikub._coach.review.estimate import Estimate
from rummikub._coach.review.facts import Fact
from rummikub._coach.review.lessons import Advice
from rummikub._coach.review.luck import Luck
from rummikub._coach.review.report import describe_best, describe_lesson
from rummikub._rules.position_json import position_to_json, table_to_json, tiles_to_json
from rummikub._solver.steps import steps


def review_to_json(
    record: Record,
    facts: Sequence[Fact],
    advice: Mapping[int, Advice],
    estimates: Mapping[int, Estimate],
    luck: Sequence[Luck],
) -> dict[str, Any]:
    return {
        "rules": record.start.rules.name,
        "ending": record.outcome.ending,
        "winner": record.outcome.winner + 1,
        "players": [
            {"name": player.name, "level": player.level, "score": score, "luck": _luck(drawn)}
            for player, score, drawn in zip(record.players, record.outcome.scores, luck, strict=True)
        ],
        "turns": [_turn(turn, facts[turn.index], estimates.get(turn.index)) for turn in record.turns],
        "reviews": [{"player": seat + 1, **_advice(given)} for seat, given in advice.items()],
    }


def _luck(luck: Luck) -> dict[str, Any]:
    expected = round(luck.expected, 2)
    return {"draws": luck.draws, "helpful": luck.helpful, "expected": expected, "fortune": luck.fortune}


def _turn(turn: PlayedTurn, fact: Fact, estimate: Estimate | None) -> dict[str, Any]:
    played = turn.after.history[-1]
    told = {
        "turn": turn.index + 1,
        "player": turn.seat + 1,
        "action": played.kind,
        "laid": tiles_to_json(turn.laid),
        "drawn": tiles_to_json(turn.drawn),
        "timed_out": played.timed_out,
        "finding": fact.finding,
        "playable": tiles_to_json(fact.playable),
    }
    return told | {"estimate": _estimate(estimate)} if estimate else told


def _estimate(estimate: Estimate) -> dict[str, Any]:
    return {
        "rival": tiles_to_json(estimate.rival),
        "loss": round(estimate.loss, 1),
        "margin": round(estimate.margin, 1),
        "is_clear": estimate.is_clear,
        "is_mistake": estimate.is_mistake,
    }


def _advice(advice: Advice) -> dict[str, Any]:
    return {
        "best": advice.best and _play(advice.best, describe_best(advice.best)),
        "lessons": [
            _play(play, describe_lesson(play)) | {"turns_open": turns_open}
            for play, turns_open in advice.lessons
        ],
    }


def _play(play: Play, sentence: str) -> dict[str, Any]:
    return {
        "turn": play.turn + 1,
        "sentence": sentence,
        "goal": play.goal,
        "pattern": play.pattern,
        "difficulty": round(play.difficulty),
        "position": position_to_json(play.position),
        "laid": tiles_to_json(play.laid),
        "after": table_to_json(play.table),
        "steps": [step.text for step in steps(play.position, play.table)],
    }
