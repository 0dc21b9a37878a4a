"""Two rooms that differ only in the tiles hidden from one visitor send that visitor the same bytes."""

import json
from itertools import chain
from random import Random

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_json

from rummikub._players.levels import choose_move
from rummikub._rules.deal import Deal, shuffled_deal
from rummikub._rules.game import Game
from rummikub._rules.match import Match
from rummikub._rules.position_json import table_to_json
from rummikub._rules.ruleset import CLASSIC, STANDARD, TOURNAMENT
from rummikub._rules.tiles import TILES
from rummikub._server.live.listener import Listener
from rummikub._server.live.sender import Sender
from rummikub._server.protocol.commands import Command, DraftCommand
from rummikub._server.protocol.messages import Answer
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.commands import apply_command
from rummikub._server.rooms.play import action_for, draft_from, play, start_game
from rummikub._server.rooms.policy import FRIENDS
from rummikub._server.rooms.room import Draft, Moment, Room, Seat
from rummikub._server.rooms.views import Snapshot
from rummikub._server.scheduling.shares import Shares

PEOPLE = ("red", "blue", "black")
COMMAND = TypeAdapter(Command)


def some_moves(rules, deal, random):
    game, moves = Game.start(rules, deal), []
    for _ in range(random.randint(5, 60)):
        move = choose_move(game.view(game.to_move), "casual", random=random)
        following = game.apply(action_for(move))
        if following.outcome:
            break
        game = following
        moves.append(move)
    return game, moves


def reshuffled(game, seat, random):
    """The deal, with each tile that `seat` has not seen by the end of `game` put somewhere else."""
    tiles = list(game.deal.shuffle)
    places = [list(range(14 * index, 14 * index + 14)) for index in range(3)]
    pool = list(range(42, len(tiles)))
    for turn in game.history:
        places[turn.seat] += [pool.pop(0) for _ in range(turn.drawn)]
        for tile in turn.laid:
            places[turn.seat].remove(next(place for place in places[turn.seat] if tiles[place] is tile))
    hidden = list(chain(pool, *(held for index, held in enumerate(places) if index != seat)))
    for place, tile in zip(
        hidden, random.sample([tiles[place] for place in hidden], len(hidden)), strict=True
    ):
        tiles[place] = tile
    return Deal(tuple(tuple(tiles[start : start + 14]) for start in (0, 14, 28)), tuple(tiles[42:]))


def transcript(rules, deal, moves, visitor):
    """All that the visitor is sent: views, previews, reconnects and the answers to probing commands."""
    moment, probes = Moment(0, Random(0), PEOPLE), Random(1)
    seats = tuple(Seat(name, name, key=f"key-{name}") for name in PEOPLE)
    room = start_game(Room("CODE", FRIENDS, rules, seats, "red", Match.start(3)), deal, (), moment)
    sent = []

    async def write(message):
        sent.append(to_json(message).decode().replace(room.dealt.commitment, ""))

    def new_listener():
        return Listener(visitor, Sender(write, Shares().of(visitor, "sockets")))

    listener = new_listener()
    for move in moves:
        game = room.running
        drafts = {
            index: Draft(room.dealt.id, room.version, move if index == game.to_move else None, str(rack))
            for index, rack in enumerate(game.racks)
        }
        for reader in (listener, new_listener()):
            reader.show(Snapshot(room, drafts, moment))
        for kind in ("lay", "draft"):
            table = table_to_json((*game.table, (probes.choice(TILES),)))
            probe = {"type": kind, "id": "a", "version": room.version, "seat": game.to_move, "memo": ""}
            sent.append(
                answer(room, visitor, COMMAND.validate_json(json.dumps(probe | {"table": table})), moment)
            )
        room = play(room, action_for(move), 0)
    return sent


def answer(room, visitor, command, moment):
    try:
        if isinstance(command, DraftCommand):
            draft_from(room, visitor, command)
        else:
            apply_command(room, visitor, command, moment)
    except Refused as refused:
        return Answer(id="a", refusal=refused.refusal).model_dump_json()
    return "accepted"


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("rules", [STANDARD, CLASSIC, TOURNAMENT], ids=lambda rules: rules.name)
@pytest.mark.parametrize(("visitor", "seat"), [("red", 0), ("black", 2), ("watcher", None)])
def test_hidden_tiles_change_no_byte(visitor, seat, rules, seed):
    random = Random(seed)
    deal = shuffled_deal(rules, 3, random)
    game, moves = some_moves(rules, deal, random)
    other = reshuffled(game, seat, random)
    assert transcript(rules, deal, moves, visitor) == transcript(rules, other, moves, visitor)
    assert transcript(rules, deal, moves, "blue") != transcript(rules, other, moves, "blue")
