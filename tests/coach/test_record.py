import json
import re
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummikub._coach.record import Player, Record, write_record
from rummikub._coach.record_reader import LARGEST_RECORD, read_record
from rummikub._rules.deal import Deal, practice_deal
from rummikub._rules.errors import BadPosition
from rummikub._rules.game import Game
from rummikub._rules.notation import parse_rack
from rummikub._rules.position import Position
from rummikub._rules.ruleset import TOURNAMENT, Rules, full_set
from rummikub._rules.tiles import without
from tests.coach.games import SAMPLE, WITH_RESIGNING, played

TEXT = SAMPLE.read_text()


def fault_in(content):
    with pytest.raises(BadPosition) as caught:
        read_record(content.encode() if isinstance(content, str) else content)
    return caught.value


def test_the_kept_sample_of_version_1_opens_and_is_written_back_unchanged():
    record = read_record(SAMPLE.read_bytes())
    assert (len(record.turns), record.outcome.scores) == (50, (-15, 65, -17, -33))
    assert write_record(record) == TEXT


def test_the_kept_sample_of_version_2_opens_and_is_written_back_unchanged():
    record = read_record(WITH_RESIGNING.read_bytes())
    resignations = [(turn.index, turn.seat) for turn in record.turns if turn.is_resignation]
    assert (resignations, record.outcome.ending) == ([(5, 3), (12, 0)], "resigned")
    assert write_record(record) == WITH_RESIGNING.read_text()


@pytest.mark.parametrize("wrong", [None, -1, 1.5, True, "x", [None], {"x": 1}])
@pytest.mark.parametrize(
    "path",
    [
        *[[key] for key in ("format", "rules", "players", "deal", "scores", "turns")],
        *[["deal", key] for key in ("racks", "pool", "leader", "table", "opened")],
        *[["turns", 1, key] for key in ("seat", "tiles", "lay")],
        ["turns", 0, "draw"],
        ["rules", "joker_cost"],
    ],
    ids=str,
)
def test_a_wrong_field_is_named(path, wrong):
    game = holder = json.loads(TEXT)
    for key in path[:-1]:
        holder = holder[key]
    if holder.get(path[-1]) == wrong or (path, wrong) == (["turns"], [None]):
        wrong = False
    holder[path[-1]] = wrong
    assert ("racks" if path == ["deal"] and wrong == {"x": 1} else path[-1]) in str(
        fault_in(json.dumps(game))
    )


def test_whole_numbers_may_be_written_with_a_point():
    pointed = re.sub(r'("(?:leader|seat|version)": \d)', r"\1.0", TEXT)
    assert pointed != TEXT
    assert write_record(read_record(pointed.encode())) == TEXT


@pytest.mark.parametrize(
    ("rules", "seats"),
    [(Rules("classic", play_on=True), 2), (Rules("tournament", large_set=True), 6)],
)
def test_a_game_comes_back_as_it_was_written(rules, seats):
    record = played(1, ("casual",) * seats, rules)
    assert read_record(write_record(record).encode()) == record


@pytest.mark.parametrize(
    ("rules", "version"),
    [
        (Rules("tournament", joker_cost=50), 1),
        (Rules("tournament", bulb=True), 2),
        (Rules(bulb=False), 2),
        (Rules(joker_cost=0), 2),
        (Rules(joker_cost=100), 2),
        (Rules(clock_seconds=40), 2),
        (Rules(clock_seconds=14 * 24 * 3600), 2),
    ],
)
def test_only_rules_that_the_first_release_refuses_need_version_2(rules, version):
    game = Game.start(rules, practice_deal(Position((), parse_rack("r1-3"), rules=rules), Random(0)))
    written = write_record(Record.of(game.lay("r1-3"), (Player(), Player())))
    assert (json.loads(written)["version"], read_record(written.encode()).start.rules) == (version, rules)
    assert version == 2 or "bulb" not in written


def never_opened_by_choice():
    """Seat 1 draws an opening, draws again, and is caught with it."""
    racks, drawn = (parse_rack("kbo10 k1"), parse_rack("r11 r12")), parse_rack("r13 k2 b5 k3 b7")
    pool = (*drawn, *without(full_set(TOURNAMENT), chain(drawn, *racks)))
    game = Game.start(TOURNAMENT, Deal(racks, pool, leader=1))
    for _ in range(5):
        game = game.draw()
    return Record.of(game.lay("kbo10, k1-3"), (Player(), Player()))


def test_a_held_back_opening_is_marked_for_the_first_release():
    record = never_opened_by_choice()
    marks = [turn.get("could_open", False) for turn in json.loads(write_record(record))["turns"][::2]]
    assert (record.outcome.scores, marks) == ((200, -200), [False, True, True])


def test_a_record_that_the_first_release_left_unmarked_keeps_its_scores():
    unmarked = write_record(never_opened_by_choice()).replace(', "could_open": true', "")
    record = read_record(unmarked.replace("[200, -200]", "[100, -100]").encode())
    assert record.outcome.scores == (100, -100)
    assert read_record(write_record(record).encode()) == record


def test_a_name_that_looks_blank_opens_as_no_name():
    assert read_record(TEXT.replace('"name": ""', r'"name": "\u3164"', 1).encode()).players[0].name == ""


def test_a_running_game_has_no_record():
    record = read_record(SAMPLE.read_bytes())
    with pytest.raises(ValueError, match="finished"):
        Record.of(record.turns[-1].before, record.players)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_record_saved_again_by_an_editor_opens(encoding):
    stored = json.loads(TEXT)
    stored["players"][0]["name"] = "Zoë"
    saved = json.dumps(stored, indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", " \r\n")
    record = read_record(f"\r\n{saved}\r\n\r\n".encode(encoding))
    assert record.players[0] == Player("Zoë")
    assert record.turns == read_record(SAMPLE.read_bytes()).turns


def test_a_name_cannot_steer_a_terminal():
    hostile = TEXT.replace('"name": ""', r'"name": "\u001b[2J\u202eAnn\ud800"', 1)
    assert read_record(hostile.encode()).players[0].name == "[2JAnn"


def test_a_cut_anywhere_names_the_first_turn_that_is_not_whole():
    for length in range(TEXT.index('"turns": [') + 10, len(TEXT) - 1, 37):
        whole_turns = TEXT[:length].split('"turns"')[1].count("}")
        fault = fault_in(TEXT[:length])
        assert (fault.reason, fault.details["turn"]) == ("cut_off", min(50, whole_turns + 1))
        assert f"turn {fault.details['turn']}" in str(fault)


@pytest.mark.parametrize(
    ("alter", "turn", "words"),
    [
        (lambda game: game["turns"].pop(10), 11, "Seat 2 is to move"),
        (lambda game: game["turns"].pop(), 50, "cut off"),
        (lambda game: game["turns"].append({"seat": 2, "tiles": "", "draw": True}), 51, "game is over"),
        (lambda game: game["turns"][1].update(lay="k13 r13 o13"), 2, "no black 13"),
        (lambda game: game["turns"][3].update(lay="b10 b11 b12"), 4, "table"),
        (lambda game: game["turns"][4].update(tiles="j"), 5, "draws o5"),
        (lambda game: game["turns"][6].pop("draw"), 7, '"lay"'),
        (
            lambda game: game["deal"].update(pool=game["deal"]["pool"].replace("o5 o12", "o12 o5")),
            5,
            "draws o12",
        ),
        (lambda game: game.update(scores=[65, -15, -17, -33]), 50, "scores"),
    ],
)
def test_an_altered_record_names_its_first_bad_turn(alter, turn, words):
    game = json.loads(TEXT)
    alter(game)
    fault = fault_in(json.dumps(game))
    assert fault.details == {"turn": turn}
    assert f"turn {turn}" in str(fault)
    assert words in str(fault)


def test_a_bad_turn_is_named_before_a_later_cut():
    assert fault_in(TEXT.replace('"tiles": "o5"', '"tiles": "j"', 1)[:-500]).details == {"turn": 5}


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "not_a_record"),
        ("[]", "not_a_record"),
        ("[" * 100_000, "not_a_record"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not_a_record"),
        ('{"rack": ["r7"]}', "not_a_record"),
        (TEXT + " " * LARGEST_RECORD, "not_a_record"),
        (TEXT.replace('"version": 1', '"version": 3'), "other_version"),
        (TEXT.replace('"version": 1', '"version": "1"'), "bad_start"),
        (TEXT.replace('"pool": "b2', '"pool": "j'), "bad_start"),
        (TEXT.replace('"casual"', '"grandmaster"'), "bad_start"),
        (TEXT[:400], "bad_start"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_file_that_holds_no_game_says_so(content, reason):
    assert fault_in(content).reason == reason


@settings(max_examples=150)
@given(st.integers(0, len(TEXT)), st.integers(0, 20), st.text('{}[]",: 0123jkr\\null', max_size=6))
def test_a_slip_of_the_hand_is_refused_or_leaves_the_result_as_it_was(at, removed, typed):
    try:
        record = read_record((TEXT[:at] + typed + TEXT[at + removed :]).encode())
    except BadPosition:
        return
    assert record.outcome.scores == (-15, 65, -17, -33)
