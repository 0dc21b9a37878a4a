"""A game's rules and deal as JSON, as the database and an offline save hold them."""

from typing import Any

from rummikub._rules.game import Game
from rummikub._rules.record import deal_from_json, deal_to_json
from rummikub._rules.ruleset import rules_from_json, rules_to_json
from rummikub._rules.tiles import Tile
from rummikub._server.rooms.room import Dealt


def setup_to_json(dealt: Dealt) -> dict[str, Any]:
    return {
        "number": dealt.number,
        "salt": dealt.salt,
        "lead_draw": [[(seat, str(tile)) for seat, tile in drawn] for drawn in dealt.lead_draw],
        "rules": rules_to_json(dealt.game.rules),
        "deal": deal_to_json(dealt.game.deal),
    }


def setup_from_json(game_id: str, setup: dict[str, Any]) -> Dealt:
    """The game before its first turn."""
    rules, deal = rules_from_json(setup["rules"]), deal_from_json(setup["deal"])
    deal.check(rules)
    lead_draw = tuple(tuple((seat, Tile(tile)) for seat, tile in drawn) for drawn in setup["lead_draw"])
    return Dealt.start(game_id, setup["number"], setup["salt"], lead_draw, Game.start(rules, deal))
