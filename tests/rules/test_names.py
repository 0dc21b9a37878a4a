import pytest

from rummikub._rules.errors import RummikubError
from rummikub._rules.names import checked_name, clean_name, look_alike


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\x1b[2J\u202eAnn\ud800", "[2JAnn"),
        ("\u3164Ann\u2800\u2800Lee\u115f", "Ann Lee"),
        ("민준", "민준"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" * 24, "x" * 24),
    ],
)
def test_a_name_keeps_what_can_be_seen(typed, name):
    assert checked_name(typed) == name


@pytest.mark.parametrize(
    "blank", ["", *" \u3164\u2800\u115f\u1160\uffa0\ufffc\u200b\u034f\u17b4\ufe0f\u0301\U0001d159\U000e0041"]
)
def test_a_name_that_looks_blank_is_refused(blank):
    assert clean_name(f"{blank} {blank}\u3164") == ""
    with pytest.raises(RummikubError, match="visible"):
        checked_name(blank * 3)


def test_a_long_name_is_refused():
    with pytest.raises(RummikubError, match="at most 24"):
        checked_name("x" * 25)


@pytest.mark.parametrize(
    "other",
    ["zoë lee", "ZOE\u0308  LEE", "\uff3aoë Lee", "Zo\u200bë Lee\u3164", "Zoë\xa0Lee\ufe0f", "Z\xadoë Lee"],
)
def test_names_look_alike_across_case_width_and_hidden_characters(other):
    assert look_alike("Zoë Lee", other)


@pytest.mark.parametrize("other", ["Zoe Lee", "ZoëLee", "Zoë Lee 2"])
def test_names_that_can_be_told_apart(other):
    assert not look_alike("Zoë Lee", other)
