from random import Random

import numpy as np
import pytest

from rummikub import format_tiles, learn, new_game
from rummikub._rules.position_json import read_table
from rummikub._rules.tiles import tiles_on


def reshuffled(game, seat, random):
    """The same game as `seat` sees it, with every other rack and the pool dealt anew."""
    hidden = list(game.view(seat).unseen)
    random.shuffle(hidden)
    racks = [
        rack if other == seat else tuple(hidden.pop() for _ in rack) for other, rack in enumerate(game.racks)
    ]
    return game._replace(
        racks=tuple(racks), pool=tuple(hidden), deal=new_game(len(racks), rules=game.rules).deal
    )


def tiles_in(seen, field):
    counts = seen["observation"][learn.FIELDS[field]].astype(int)
    return [tile for tile, count in zip(learn.TILES, counts, strict=True) for _ in range(count)]


@pytest.mark.parametrize(("players", "rules"), [(2, "standard"), (4, "classic"), (5, "tournament")])
def test_hidden_tiles_change_no_observation_and_no_mask(players, rules):
    env, twin, random, this_turn = learn.env(players, rules), learn.env(players, rules), Random(0), []
    env.reset(seed=players)
    while not (game := env.game).outcome:
        seat = random.choice([game.to_move, random.randrange(players)])
        twin.reset(options={"game": reshuffled(game, seat, random)})
        # The tiles that another seat has chosen so far are hidden too.
        for action in this_turn if seat == game.to_move else ():
            twin.step(action)
        np.testing.assert_equal(env.observe(f"player_{seat}"), twin.observe(f"player_{seat}"))
        action = random.choice(np.flatnonzero(env.last()[0]["action_mask"]))
        this_turn = [*this_turn, action] if action < learn.DONE else []
        env.step(action)
    assert game.table


def test_the_fields_say_what_the_view_says():
    env, random = learn.env(3), Random(2)
    env.reset(seed=2)
    while not (game := env.game).outcome:
        seen, view = env.last()[0], game.view(game.to_move)
        assert sorted(tiles_in(seen, "rack") + tiles_in(seen, "chosen")) == sorted(view.rack)
        assert tiles_in(seen, "table") == sorted(tiles_on(view.table))
        assert tiles_in(seen, "unseen") == sorted(view.unseen)
        fields = {name: seen["observation"][part].tolist() for name, part in learn.FIELDS.items()}
        seats = [(view.seat + step) % 3 for step in range(3)]
        assert fields["tile_counts"] == [view.tile_counts[seat] for seat in seats] + [0, 0, 0]
        assert fields["opened"][:3] == [view.opened[seat] for seat in seats]
        assert fields["leader"].index(1) == seats.index(0)
        assert fields["pool"] + fields["passes"] == [view.pool, view.passes]
        env.step(random.choice(np.flatnonzero(seen["action_mask"])))


def test_jokers_and_runs_of_draws_are_shown():
    env, game = learn.env(), new_game().draw().draw().draw()
    env.reset(options={"game": game})
    assert env.last()[0]["observation"][learn.FIELDS["draws_in_a_row"]].tolist() == [1, 2, 0, 0, 0, 0]
    env.reset(options={"game": game._replace(table=read_table("r4 j r6, k9 b9 j", ""), racks=((), ()))})
    assert format_tiles(tiles_in(env.observe("player_0"), "joker_stands_for")) == "r5 r9 o9"
