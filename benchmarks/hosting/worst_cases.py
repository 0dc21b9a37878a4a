"""For each route, the worst that one client can do. A case runs until it is cancelled."""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import suppress
from itertools import count

from benchmarks.hosting.long_games import LARGE_SET, TOKEN
from benchmarks.hosting.page import Page
from rummikub._players.cast import CAST
from rummikub._rules.notation import LONGEST_TEXT
from rummikub._server.limits import DEFAULTS
from rummikub._server.protocol.basics import MOST_TILES
from rummikub._server.protocol.commands import LONGEST_MEMO
from rummikub._server.protocol.event_commands import MOST_GAMES, MOST_PLAYERS, MOST_ROUNDS
from rummikub._server.protocol.sheets import MOST_ROWS
from rummikub._server.routes.pages import python_runtime

_SEARCHES_AT_ONCE = DEFAULTS["searching"].most
_REQUESTS_AT_ONCE = 100
_WATCHERS = DEFAULTS["watchers"].most - 1
_COMMANDS = DEFAULTS["commands"].most
_HARD_OPENING = {
    "kind": "practice",
    "opened": False,
    "rack": "krbo1 krbo1 krbo1 krbo2 krbo2 krbo2 j j j",
    "rules": LARGE_SET.model_dump() | {"name": "tournament", "opening_points": 50, "play_on": True},
}
_LONGEST_SHEET = {
    "revision": 1,
    "names": list("ABCDEF"),
    "games": [{"winner": 0, "scores": [50_000, *[-10_000] * 5]}] * MOST_ROWS,
}
_LONGEST_TEXT = "j j r1," * (LONGEST_TEXT // 7)


class Client:
    def __init__(self, port, address, games):
        self.games = games
        self.outcomes = Counter()
        self._port, self._address = port, address
        self._pages = []

    def page(self, token=TOKEN):
        self._pages.append(Page([self._port], self._address, token))
        return self._pages[-1]

    def close(self):
        for page in self._pages:
            page.close()

    async def request(self, method, path, body=""):
        """`{}` in the path stands for a new number each time."""
        page, numbers = self.page(), count()

        async def repeat():
            async with page.connection() as send:
                while True:
                    status, _ = await send(method, path.format(next(numbers)), body)
                    self.outcomes[status] += 1

        is_search = path.startswith(("/api/reviews", "/api/puzzles", "/api/solver", "/api/figures"))
        await _at_once(_SEARCHES_AT_ONCE if is_search else _REQUESTS_AT_ONCE, lambda _: repeat())

    async def post(self, path, body):
        await self.request("POST", path, body if isinstance(body, str) else json.dumps(body))

    async def in_new_room(self, **wanted):
        page = self.page()
        code = await page.open_room(**wanted)
        await page.enter(code)
        return page, code

    async def command(self, page, kind, **fields):
        refusal = await page.attempt(kind, **fields)
        self.outcomes[refusal["code"] if refusal else kind] += 1

    async def visit(self, code, token):
        page = self.page(token)
        await page.enter(code)
        page.close()
        self.outcomes["entered"] += 1


async def _at_once(copies, work):
    async with asyncio.TaskGroup() as group:
        for number in range(copies):
            group.create_task(work(number))


async def _load_long_games(client):
    async def repeat(number):
        while True:
            await client.visit(client.games.codes[number], TOKEN)

    await _at_once(len(client.games.codes), repeat)


async def _watchers_come_and_go(client):
    async def repeat(_):
        while True:
            await client.visit(client.games.codes[0], secrets.token_urlsafe(32))

    await _at_once(_WATCHERS // 2, repeat)


async def _large_drafts_before_watchers(client):
    page, code = await client.in_new_room(kind="practice", **client.games.position)
    await _at_once(_WATCHERS, lambda _: client.page(secrets.token_urlsafe(32)).enter(code))
    table = client.games.position["table"] + [[tile] for tile in client.games.position["rack"]]
    while True:
        table.reverse()
        await client.command(page, "draft", seat=0, table=table, memo="x" * LONGEST_MEMO)


async def _refused_openings(client):
    async def repeat(_):
        page, _ = await client.in_new_room(**_HARD_OPENING)
        ones_and_twos = [[f"{colour}{number}" for colour in "krbo"] for number in (1, 2)] * 3
        while True:
            await client.command(page, "lay", table=ones_and_twos)

    await _at_once(_REQUESTS_AT_ONCE, repeat)


async def _floods(client):
    async def repeat(_):
        page, _ = await client.in_new_room(kind="friends", name="Ann")
        while True:
            page.send_together(b'{"type":"ping","id":"a"}', _COMMANDS)
            await client.command(page, "ping")

    await _at_once(_REQUESTS_AT_ONCE, repeat)


async def _tables_of(computer, client):
    async def repeat(_):
        wanted = {"computers": [computer.name] * 5, "rules": LARGE_SET.model_dump()}
        page, _ = await client.in_new_room(kind="solo", **wanted)
        while True:
            view = page.view
            if view["phase"] == "over":
                await client.command(page, "next_game")
            elif view["game"]["to_move"] == 0:
                await client.command(page, "draw")
            await page.reach(view["version"] + 1)

    await _at_once(2 * _REQUESTS_AT_ONCE, repeat)


async def _channels(client):
    async def repeat(_):
        while True:
            await client.page(secrets.token_urlsafe(32)).open_and_close("/api/channel")
            client.outcomes["opened"] += 1

    await _at_once(_REQUESTS_AT_ONCE, repeat)


async def _abandoned_luck(client):
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(client.post("/api/reviews/luck", client.games.record_of_draws), 0.2)
        client.outcomes["left"] += _SEARCHES_AT_ONCE


_LARGEST_EVENT = {
    "name": "Open",
    "players": [f"{number} {'é' * 55}" for number in range(MOST_PLAYERS)],
    "rounds": MOST_ROUNDS,
    "games": MOST_GAMES,
    "on_screens": True,
}


async def _start_event(client):
    """The address of a new one, in whose first round the client has a name and is the organiser."""
    async with client.page().connection() as send:
        _, answer = await send("POST", "/api/events", json.dumps(_LARGEST_EVENT))
        address = f"/api/events/{json.loads(answer)['code']}"
        for command in ({"type": "go_to_round", "round": 1}, {"type": "claim_name", "player": 0}):
            await send("POST", address, json.dumps(command))
    return address


def _at_event(method, path="", body=None):
    async def case(client):
        await client.request(method, await _start_event(client) + path, json.dumps(body) if body else "")

    return case


async def _changing_event(client):
    """Each change has the view built again."""
    address = await _start_event(client)
    await asyncio.gather(
        client.post(address, {"type": "set_time", "seconds_left": 60}), client.request("GET", address)
    )


async def _reseating(client):
    address = await _start_event(client)
    changes = ({"type": "set_left", "player": 1, "has_left": has_left} for has_left in (True, False))
    await asyncio.gather(*(client.post(address, change) for change in changes))


async def _entering_results(client):
    address = await _start_event(client)
    async with client.page().connection() as send:
        _, view = await send("GET", address, "")
    entry = {"went_out": 0, "racks": [{"tiles": ["j"] * MOST_TILES}] * 4}
    game = {"round": 1, "table": 1, "game": 1, "version": 0, "entry": entry}
    await client.post(f"{address}/results", game | {"seats": json.loads(view)["tables"][0][0]["seats"]})


async def _on_longest_sheet(client, method, body=""):
    async with client.page().connection() as send:
        _, answer = await send("POST", "/api/sheets", json.dumps(_LONGEST_SHEET))
    await client.request(method, f"/api/sheets/{json.loads(answer)['code']}", body)


def _get(path):
    return lambda client: client.request("GET", path)


def _post(path, body):
    return lambda client: client.post(path, body)


_LARGEST_FILE = max(python_runtime(), key=lambda path: path.stat().st_size)
_STRANGER = "0" * 32
_MOST_PROGRESS = {
    "entries": {"puzzle.solved": {"version": 1, "value": [f"{number:1000}" for number in range(100)]}},
    "changed": ["puzzle.solved"],
}
# Its key is no point on the curve, so nothing is ever sent.
_SUBSCRIPTION = {
    "endpoint": "https://push.invalid/" + "x" * 1900,
    "keys": {"p256dh": "B" * 87, "auth": "A" * 22},
}
_SLOWEST_QUICK = [computer for computer in CAST if not computer.thinks_long][-1]

# By the name of the route's function, and after a colon what sets the case apart.
CASES = {
    "health": _get("/healthz"),
    "page": _get("/"),
    "page: preview": lambda client: client.request("GET", f"/review/{client.games.game_id}"),
    "static_file": _get("/static/index.html"),
    "invite_qr": _get("/api/rooms/B{}/qr.svg"),
    "sheet_qr": _get("/api/sheets/B{}/qr.svg"),
    "share_sheet": _post("/api/sheets", _LONGEST_SHEET),
    "shared_sheet": lambda client: _on_longest_sheet(client, "GET"),
    "update_sheet": lambda client: _on_longest_sheet(client, "POST", json.dumps(_LONGEST_SHEET)),
    "stop_sharing_sheet": _post("/api/sheets/B{}/remove", {}),
    "own_games": _get("/api/games"),
    "waiting_games": _get("/api/games/waiting"),
    "hide_game": lambda client: client.post(f"/api/games/{client.games.game_id}/hide", {}),
    "remove_room": _post("/api/rooms/B{}/remove", {}),
    "service_worker": _get("/service-worker.js"),
    "offline_files": _get("/api/offline/files"),
    "python_file": _get(f"/static/python/{_LARGEST_FILE.parent.name}/{_LARGEST_FILE.name}"),
    "offline_stock": _get("/api/offline/stock"),
    "add_offline_game": lambda client: client.post("/api/offline/games", client.games.record),
    "push_state": _get("/api/push"),
    "subscribe": _post("/api/push", _SUBSCRIPTION),
    "unsubscribe": _post("/api/push/off", {}),
    "own_figures": _get("/api/figures"),
    "own_rating": _get("/api/rating"),
    "daily_puzzle": _get("/api/puzzles/daily"),
    "seeded_puzzle": _get("/api/puzzles/hard/{}"),
    "next_puzzle": _get("/api/puzzles/next?rating=1000&number={}"),
    "missed_patterns": _get("/api/puzzles/patterns"),
    "lessons": lambda client: client.post("/api/reviews/lessons?seat=0", client.games.record),
    "missed_wins": _get("/api/puzzles/missed"),
    "puzzle_from_position": lambda client: client.post("/api/puzzles", client.games.position),
    "review_game": lambda client: client.request("GET", f"/api/reviews/{client.games.game_id}"),
    "review_record": lambda client: client.post("/api/reviews", client.games.record),
    "tidy_move": lambda client: client.post(
        "/api/reviews/move", {"position": client.games.position, "laid": client.games.position["rack"]}
    ),
    "luck": lambda client: client.post("/api/reviews/luck", client.games.record_of_draws),
    "luck: abandoned": _abandoned_luck,
    "estimates": lambda client: client.post("/api/reviews/estimates?seat=0", client.games.record),
    "read_tiles": lambda client: client.post(
        "/api/solver/read", {"table": _LONGEST_TEXT, "rack": _LONGEST_TEXT}
    ),
    "solve_position": lambda client: client.post("/api/solver/solve", client.games.position),
    "take_seat": lambda client: client.post(f"/api/rooms/{client.games.codes[0]}/seat", {"key": "wrong"}),
    "open_room: practice": lambda client: client.post(
        "/api/rooms", {"kind": "practice", **client.games.position}
    ),
    "open_room: long text": lambda client: client.post(
        "/api/rooms", {"kind": "practice", "table": _LONGEST_TEXT, "rack": _LONGEST_TEXT}
    ),
    "open_tables": _get("/api/tables"),
    "own_opponents": _get("/api/opponents"),
    "leaderboard": _get("/api/leaderboard"),
    "invite": _post(f"/api/opponents/{_STRANGER}/invite", {"name": "Ann"}),
    "block": _post(f"/api/opponents/{_STRANGER}/block", {"is_blocked": True}),
    "decline": _post("/api/invitations/B{}/decline", {}),
    "report_name": _post("/api/reports", {"player": _STRANGER}),
    "accept_invitation": _get("/invitation/{}"),
    "own_queue": _get("/api/queue"),
    "join_queue": _post("/api/queue", {"id": "a", "name": "Ann"}),
    "accept_computers": _post("/api/queue/computers", {"id": "a"}),
    "leave_queue": _post("/api/queue/leave", {"id": "a"}),
    "public_profile": _get(f"/api/players/{_STRANGER}"),
    "own_account": _get("/api/me"),
    "edit_profile": _post("/api/me", {"name": "Ann"}),
    "sign_out": _post("/api/me/devices/remove", {"id": _STRANGER}),
    "remove_passkey": _post("/api/me/passkeys/remove", {"id": _STRANGER}),
    "erase": _post("/api/me/erase", {"player": _STRANGER}),
    "sync_progress": _post("/api/me/progress", _MOST_PROGRESS),
    "download_data": _get("/api/me/data"),
    "new_recovery_code": _post("/api/me/recovery-code", {}),
    "new_device_link": _post("/api/me/link", {}),
    "passkey_creation_options": _post("/api/me/passkeys/options", {}),
    "passkey_request_options": _post("/api/sign-in/options", {}),
    "add_passkey": _post("/api/me/passkeys", {"challenge": "AA", "id": "AA", "credential": {}}),
    "sign_in": _post("/api/sign-in", {"proof": "wrong"}),
    "own_events": _get("/api/events"),
    "new_event": _post("/api/events", _LARGEST_EVENT),
    "show_event": _changing_event,
    "command_event": _reseating,
    "table_games": _at_event("GET", "/rounds/1/tables/1"),
    "enter_result": _entering_results,
    "go_to_table": _at_event("POST", "/room"),
    "organiser_link": _at_event("POST", "/link"),
    "delete_event": _at_event("POST", "/delete"),
    "standings_csv": _at_event("GET", "/standings.csv"),
    "results_csv": _at_event("GET", "/results.csv"),
    "event_qr": _get("/api/events/B{}/qr.svg"),
    "table_qr": _at_event("GET", "/tables/{}/qr.svg"),
    "player_channel": _channels,
    "room_socket: long games": _load_long_games,
    "room_socket: watchers": _watchers_come_and_go,
    "room_socket: drafts": _large_drafts_before_watchers,
    "room_socket: openings": _refused_openings,
    "room_socket: floods": _floods,
    "room_socket: computers": lambda client: _tables_of(_SLOWEST_QUICK, client),
    "room_socket: masters": lambda client: _tables_of(CAST[-1], client),
}
