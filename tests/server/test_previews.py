"""What chat apps and search engines read in a page's head."""

from html.parser import HTMLParser
from typing import get_args

import httpx
import pytest

from rummikub._server.routes.preview_words import WORDS, Topic
from tests.server.playing import gather, started
from tests.server.test_sheets import SHEET

MARKUP = '"><b>{0}&amp;\\1'


class Head(HTMLParser):
    """As a visitor with no cookie gets it."""

    def __init__(self, server, address, language=""):
        super().__init__()
        self.response = httpx.get(
            server.url + address, headers={"Accept": "text/html", "Accept-Language": language}
        )
        self.meta, self.elements = {}, {}
        self.feed(self.response.text)
        self.title = self.meta["og:title"]

    def handle_starttag(self, tag, attrs):
        found = self.elements[tag] = dict(attrs)
        if "content" in found:
            self.meta[found.get("name") or found["property"]] = found["content"]


@pytest.mark.parametrize(
    ("wanted", "language"),
    [
        ("de-AT,en;q=0.5", "de"),
        ("ja, HE;q=0.3, ko-KR;q=0.8", "ko"),
        ("fr;q=0, nl;q=0.1", "nl"),
        ("ja,*;q=0.1", "en"),
        (";q=,,;q=x" * 500, "en"),
        ("", "en"),
    ],
    ids=lambda value: value[:30],
)
def test_the_first_page_is_described_in_the_visitors_language(server, wanted, language):
    head = Head(server, "/", wanted)
    assert (head.title, head.meta["description"]) == WORDS[language]["play"]
    assert head.elements["html"]["lang"] == language
    assert head.response.headers["vary"] == "Accept-Language"
    assert "robots" not in head.meta


def test_every_language_has_every_preview():
    for words in WORDS.values():
        assert list(words) == list(get_args(Topic))
        assert [topic for topic, (title, _) in words.items() if "{}" in title] == ["invitation"]


def test_addresses_are_absolute_and_repeat_no_key(server):
    puzzle = Head(server, "/puzzle?level=easy&seed=1")
    assert (puzzle.title, puzzle.meta["og:url"]) == (
        "A Rummikub puzzle",
        f"{server.url}/puzzle?level=easy&seed=1",
    )
    picture = httpx.get(puzzle.meta["og:image"])
    assert (picture.headers["content-type"], picture.content[:2]) == ("image/jpeg", b"\xff\xd8")
    for address in ("/me", "/t/%00%22%3E", "/review/%D7%90", "/player/" + "a" * 2000, "/no/such/page"):
        head = Head(server, f"{address}?key=secret")
        assert (head.meta["og:url"], head.meta["robots"]) == (server.url + address, "noindex")


def test_a_table_is_an_invitation_then_a_game_then_a_review(server, visit):
    tabs = gather(lambda _: visit(), MARKUP, "Ben")
    table = f"/t/{tabs[0].view['code'].lower()}"
    invitation = Head(server, table)
    assert invitation.title == f"{MARKUP} invites you to Rummikub"
    assert "b" not in invitation.elements
    assert invitation.meta["robots"] == "noindex"

    ann, ben = started(tabs)
    assert Head(server, table, "de").title == f"{MARKUP}, Ben · Ein Rummikub-Tisch"
    ann.do("draw")
    ben.until(lambda _: len(ben.turns) == 1)
    ben.do("draw")
    ann.until(lambda _: len(ann.turns) == 2)
    ann.do("resign")
    review = Head(server, f"/review/{ann.game['result']['game_id']}")
    assert review.title == f"{MARKUP}, Ben · Rummikub game review"


def test_profiles_events_and_sheets_are_named_only_while_they_are_shared(server, visit):
    visitor = visit()
    profile = f"/player/{visitor.post('/api/me', name='Ann', is_private=False)['id']}"
    sheet = visitor.post("/api/sheets", **SHEET)["code"]
    event = visitor.post("/api/events", name=MARKUP, players=["Cy", "Di", "Ed", "Flo"])["code"]
    host = visitor.open("friends", name="Ann")
    assert Head(server, profile).title == "Ann · A Rummikub player"
    assert Head(server, f"/score/{sheet}").title == "Ann, <b>שרה, 민준 · Rummikub scores"
    assert Head(server, f"/events/{event}/projector").title == f"{MARKUP} · A Rummikub event"

    visitor.post("/api/me", is_private=True)
    visitor.post(f"/api/sheets/{sheet}/remove")
    host.do("set_access", access="locked")
    for address in (profile, f"/score/{sheet}", f"/t/{host.view['code']}"):
        assert "Ann" not in Head(server, address).response.text, address


def test_a_preview_is_no_way_round_the_invitation_or_the_limit_on_wrong_codes(start_server, visit):
    guarded = start_server(
        "--limit", "guesses=2", "--invitation", "open-sesame-now", "--public-url", "https://tiles.example"
    )
    member = visit(guarded)
    invitation = member.request("GET", "/invitation/open-sesame-now").headers["set-cookie"].split(";")[0]
    member.headers["Cookie"] += f"; {invitation}"
    table = f"/t/{member.create('friends', name='Ann')}"
    stranger = Head(guarded, table)
    assert (stranger.title, stranger.meta["og:url"]) == ("A Rummikub table", f"https://tiles.example{table}")

    assert "Ann invites" in member.request("GET", table).text
    for wrong in ("/t/AAAA", "/events/AAAA"):
        member.request("GET", wrong, {"Accept": "text/html"})
    page = member.request("GET", table)
    assert page.status_code == 200
    assert "Ann" not in page.text
