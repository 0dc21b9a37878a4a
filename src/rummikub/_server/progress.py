"""Joins what two browsers have stored of one player: preferences, and progress in the puzzles."""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from datetime import date
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter

from rummikub._server.protocol.account import SavedEntry

Entries = dict[str, Any]

_PREFERENCES = (
    *("name", "language", "theme", "speed", "sound", "reactions"),
    *("setup", "played", "review.advanced", "largePrint", "steadyHands"),
)
_LONGEST_PREFERENCE = 2000
_MOST_SOLVED, _MOST_DAYS = 100, 3

_TEXTS = TypeAdapter(Annotated[list[Annotated[str, Field(max_length=1000)]], Field(max_length=_MOST_SOLVED)])


class _Run(BaseModel):
    day: date
    length: Annotated[int, Field(ge=1, le=100_000)]

    @property
    def first(self) -> int:
        return self.day.toordinal() - self.length + 1


class _Skill(BaseModel):
    rating: Annotated[int, Field(ge=0, le=10_000)]
    puzzles: Annotated[int, Field(ge=0, le=10**9)]


def _streak(streaks: list[Any]) -> Any:
    """Runs of days that touch or overlap become one."""
    runs = [_Run.model_validate(streak) for streak in streaks]
    for streak in streaks:
        with suppress(ValueError):
            runs.append(_Run.model_validate(streak.get("earlier")))
    latest, *others = sorted(runs, key=lambda run: run.day, reverse=True)
    for run in others:
        if run.day.toordinal() + 1 < latest.first:
            return latest.model_dump(mode="json") | {"earlier": run.model_dump(mode="json")}
        latest.length += max(0, latest.first - run.first)
    return latest.model_dump(mode="json")


def _skill(skills: list[Any]) -> Any:
    return max(map(_Skill.model_validate, skills), key=lambda skill: skill.puzzles).model_dump()


def _union(lists: list[Any]) -> list[str]:
    return list(dict.fromkeys(text for texts in lists for text in _TEXTS.validate_python(texts)))


_JOINED: dict[str, Callable[[list[Any]], Any]] = {
    "puzzle.streak": _streak,
    "puzzle.skill": _skill,
    "puzzle.solved": lambda lists: _union(lists)[:_MOST_SOLVED],
    "puzzle.days": lambda lists: sorted(_union(lists), reverse=True)[:_MOST_DAYS],
}


def joined(kept: Entries, brought: Mapping[str, Any], chosen: Collection[str] = ()) -> Entries:
    """Progress adds up. A preference that is `kept` stands, unless it has been `chosen` anew."""
    entries = dict(kept)
    for key in brought.keys() & {*_PREFERENCES, *_JOINED}:
        with suppress(ValueError):
            new, old = SavedEntry.model_validate(brought[key]), kept.get(key)
            if key in _JOINED and new.version == 1:
                values = [new.value, old["value"]] if old else [new.value]
                # Or two devices would keep putting each other's lists in their own order.
                order = values if key in chosen else values[::-1]
                entries[key] = {"version": 1, "value": _JOINED[key](order)}
            elif key in _PREFERENCES and (old is None or key in chosen) and _is_small(new.value):
                entries[key] = new.model_dump()
    return entries


def _is_small(value: Any) -> bool:
    text = json.dumps(value, allow_nan=False)
    return len(text) <= _LONGEST_PREFERENCE and text.count("[") + text.count("{") < 20
