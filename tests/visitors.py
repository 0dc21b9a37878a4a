"""A visitor who speaks the real protocol, as a page does."""

import json
import secrets
from typing import get_args

import httpx
from pydantic import TypeAdapter
from websockets.sync.client import connect

from rummikub._rules.ruleset import Rules, rules_to_json
from rummikub._server.protocol.channel import Topic
from rummikub._server.protocol.messages import Message
from tests.servers import wait_until

PATIENCE_SECONDS = 60
MESSAGE = TypeAdapter(Message)


def house_rules(name="standard", **switches):
    return rules_to_json(Rules(name, **switches))


class Visitor:
    def __init__(self, server):
        self.server = server
        self.headers = {"Cookie": f"rummikub={secrets.token_urlsafe(32)}"}
        self._tabs = []

    def request(self, method, path, headers=None, **options):
        url, headers = self.server.url + path, self.headers | (headers or {})
        return httpx.request(method, url, headers=headers, timeout=PATIENCE_SECONDS, verify=False, **options)

    def create(self, kind, **body):
        response = self.request("POST", "/api/rooms", json={"kind": kind, **body})
        assert response.status_code == 200, response.text
        return response.json()["code"]

    def get(self, path):
        return self.request("GET", path).json()

    def post(self, path, **body):
        return self.request("POST", path, json=body).json()

    def games(self):
        return self.get("/api/games")

    def figures(self):
        return self.get("/api/figures")

    def rating(self):
        return self.get("/api/rating")

    def connect(self, code, **options):
        return self._open_socket(Tab, f"/api/rooms/{code}/socket", **options)

    def channel(self, follow=""):
        """Returns once the server has sent the topics with which every channel starts."""
        channel = self._open_socket(Channel, f"/api/channel?follow={follow}")
        assert {channel.receive() for _ in get_args(Topic)} == set(get_args(Topic))
        return channel

    def _open_socket(self, kind, path, **options):
        url = self.server.url.replace("http", "ws", 1) + path
        opening = connect(url, additional_headers=self.headers, proxy=None, max_queue=None, **options)
        self._tabs.append(kind(opening.__enter__()))
        return self._tabs[-1]

    def handshake(self, code):
        """The bytes that open a room's socket, for a test that must do so by hand."""
        return (
            f"GET /api/rooms/{code}/socket HTTP/1.1\r\nHost: here\r\nCookie: {self.headers['Cookie']}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
        ).encode()

    def enter(self, code):
        tab = self.connect(code)
        tab.next("view")
        return tab

    def open(self, kind, **body):
        return self.enter(self.create(kind, **body))

    def close(self):
        for tab in self._tabs:
            tab.close()


class Channel:
    def __init__(self, socket):
        self.socket = socket

    def receive(self):
        """The next topic that has changed."""
        return json.loads(self.socket.recv(PATIENCE_SECONDS))["topic"]

    def close(self):
        self.socket.close()


class Tab:
    def __init__(self, socket):
        self.socket = socket
        self.view = None
        self.turns = []
        self.is_saving = True

    @property
    def game(self):
        return self.view["game"]

    def receive(self):
        text = self.socket.recv(PATIENCE_SECONDS)
        message = json.loads(text)
        assert MESSAGE.dump_json(MESSAGE.validate_json(text)).decode() == text
        if message["type"] == "view":
            self.view = message
            if self.game:
                self.turns[self.game["turns_from"] :] = self.game["turns"]
        elif message["type"] == "saving":
            self.is_saving = message["ok"]
        return message

    def next(self, kind):
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "closing", message
        return message

    def until(self, condition):
        """Reads views until one meets `condition`."""
        while not condition(self.view):
            self.next("view")
        return self.view

    def await_turn(self):
        """Returns False if the game ends first."""
        self.until(lambda view: view["phase"] == "over" or self._is_my_turn())
        return self.view["phase"] == "playing"

    def _is_my_turn(self):
        return self.game is not None and self.view["players"][self.game["to_move"]]["yours"]

    def attempt(self, kind, **fields):
        """Sends a command, and returns the code of its refusal, or None."""
        command = {"type": kind, "id": secrets.token_hex(6), "version": self.view["version"], **fields}
        self.socket.send(json.dumps(command))
        answer = self.next("answer")
        assert answer["id"] == command["id"]
        return answer["refusal"] and answer["refusal"]["code"]

    def do(self, kind, **fields):
        assert self.attempt(kind, **fields) is None

    def insist(self, kind, **fields):
        """Sends the same command until the server can save it, as a page does."""
        fields = {"id": secrets.token_hex(6), "version": self.view["version"], **fields}
        wait_until(lambda: self.attempt(kind, **fields) != "unavailable")
        self.do(kind, **fields)

    def close(self):
        self.socket.close()
