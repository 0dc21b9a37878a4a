"""Two browsers' stored progress becomes one."""

import pytest

from rummikub._server.progress import joined


def entry(key, value):
    return {key: {"version": 1, "value": value}}


def run(day, length):
    return {"day": f"2026-03-{day:02}", "length": length}


@pytest.mark.parametrize(
    ("key", "one", "other", "both"),
    [
        ("puzzle.streak", run(10, 8), run(10, 1), run(10, 8)),
        ("puzzle.streak", run(10, 8), run(11, 1), run(11, 9)),
        ("puzzle.streak", run(10, 8), run(12, 1), run(12, 1) | {"earlier": run(10, 8)}),
        ("puzzle.streak", run(12, 1) | {"earlier": run(10, 8)}, run(11, 1), run(12, 10)),
        ("puzzle.streak", run(9, 1) | {"earlier": {"day": "", "length": 0}}, run(10, 1), run(10, 2)),
        (
            "puzzle.skill",
            {"rating": 9, "puzzles": 1},
            {"rating": 5, "puzzles": 7},
            {"rating": 5, "puzzles": 7},
        ),
        ("puzzle.days", ["4", "1"], ["3", "2"], ["4", "3", "2"]),
    ],
)
def test_progress_adds_up_in_either_order(key, one, other, both):
    for first, second in ((one, other), (other, one)):
        assert joined(entry(key, first), entry(key, second), [key]) == entry(key, both)


def test_the_puzzles_solved_last_are_kept():
    old = entry("puzzle.solved", list(map(str, range(100))))
    solved = joined(old, entry("puzzle.solved", ["new", "0"]), ["puzzle.solved"])["puzzle.solved"]["value"]
    assert solved == ["new", *map(str, range(99))]


@pytest.mark.parametrize("junk", [None, 7, "x" * 3000, [[]] * 30, {"day": "soon", "length": 3}, float("nan")])
def test_what_cannot_be_used_changes_nothing(junk):
    kept = entry("puzzle.streak", run(10, 8))
    brought = (
        {"theme": junk} | entry("puzzle.streak", junk) | entry("puzzle.solved", junk) | entry("drafts", 1)
    )
    assert joined(kept, brought, brought) == kept
