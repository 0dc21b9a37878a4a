"""Seats visitors, and plays their turns."""

from random import Random

from rummikub._players.levels import choose_move
from rummikub._rules.position_json import table_to_json
from rummikub._rules.ruleset import rules_from_json
from rummikub._rules.tiles import Tile
from rummikub._rules.view import SeatView
from rummikub._server.rooms.play import read_table


def gather(visit, *names, server=None, **body):
    """A lobby, and each player's tab. The first is the host."""
    tabs = [visit(server).open("friends", name=names[0], **body)]
    for name in names[1:]:
        tabs.append(visit(server).enter(tabs[0].view["code"].lower()))
        tabs[-1].do("join", name=name)
    for tab in tabs:
        tab.until(lambda view: len(view["players"]) == len(names))
    return tabs


def started(tabs):
    tabs[0].do("start")
    for tab in tabs:
        tab.until(lambda view: view["phase"] == "playing")
    return tabs


def column(view, field):
    return [player[field] for player in view["players"]]


def take_turn(tab):
    game, rules = tab.game, rules_from_json(tab.view["rules"])
    rack, table = tuple(map(Tile, game["hand"]["rack"])), read_table(game["table"])
    counts, opened = tuple(game["tile_counts"]), tuple(game["opened"])
    view = SeatView(rules, game["hand"]["seat"], rack, table, game["pool"], counts, opened)
    if move := choose_move(view, "casual", random=Random()):
        tab.do("lay", table=table_to_json(move))
    else:
        tab.do("draw")


def play_to_the_end(tab):
    while tab.await_turn():
        take_turn(tab)
    return tab.game["result"]


def catch_up(tabs):
    latest = max(tab.view["version"] for tab in tabs)
    for tab in tabs:
        tab.until(lambda view: view["version"] >= latest)


def play_together(tabs):
    """Plays out a game of people alone, whose tabs are in seat order."""
    catch_up(tabs)
    while tabs[0].view["phase"] == "playing":
        take_turn(tabs[tabs[0].game["to_move"]])
        catch_up(tabs)
    return tabs[0].game["result"]


def lose(loser, tabs):
    """Each draws once, and `loser` resigns."""
    for _ in tabs:
        catch_up(tabs)
        next(tab for tab in tabs if tab.view["players"][tab.game["to_move"]]["yours"]).do("draw")
    catch_up(tabs)
    loser.do("resign")
    catch_up(tabs)
