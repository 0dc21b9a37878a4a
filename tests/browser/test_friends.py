"""Tables of friends, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, assert_accessible
from tests.browser.player import Player
from tests.servers import wait_until


def open_table(page, name="Ann"):
    host = Player(page).skip_animations().visit()
    host.press("Play with friends")
    page.get_by_label("Name", exact=True).fill(name)
    page.keyboard.press("Enter")
    return host, page.locator("[data-invite]").input_value()


def join(page, link, name):
    friend = Player(page).skip_animations().visit(link)
    expect(page.get_by_label("Your name")).not_to_have_value("")
    page.get_by_label("Your name").fill(name)
    friend.press("Join")
    expect(page.get_by_role("heading", level=2).first).to_contain_text("Waiting for the host")
    expect(page.get_by_text("rummikub --lan")).to_have_count(0)
    return friend


class Line:
    """A page's connection, which the test can cut."""

    def __init__(self, page):
        self.is_cut = False
        self._ends = []
        page.route_web_socket(re.compile("/socket$"), self._carry)

    def _carry(self, socket):
        if not self.is_cut:
            self._ends += [socket, socket.connect_to_server()]

    def cut(self):
        self.is_cut = True
        while self._ends:
            self._ends.pop().close()


def cut_short(page):
    """The texts on the players' chips that are in view but do not fit."""
    return page.locator(".seat :is(b, .seat-action, .seat-opened > span)").evaluate_all(
        """(texts) => texts.filter((text) => text.clientWidth > 1 && text.scrollWidth > text.clientWidth)
                           .map((text) => text.textContent)"""
    )


def play_to_the_end(players):
    while True:
        for player in players:
            if not player.awaits_turn():
                return
            player.play_turn()


def test_three_people_and_a_computer_play_through_a_drop_a_reload_and_a_timeout(open_page, start_server):
    # Two minutes on the clock last twenty seconds.
    server = start_server(env={"RUMMIKUB_TIME_SCALE": "6"})
    pages = [open_page(size, server=server) for size in (DESKTOP, PHONE, DESKTOP)]
    line = Line(pages[1])
    ann, link = open_table(pages[0])
    ben, cat = join(pages[1], link, "Ben"), join(pages[2], link, "Cat")
    ann.press("Add a computer")
    ann.page.get_by_label("Level of Radio").select_option("strong")
    ann.page.get_by_text("House rules", exact=True).click()
    ann.page.get_by_label("Points to open").select_option("0")
    ann.opening_points = ben.opening_points = cat.opening_points = 0
    ann.page.get_by_label("Time per turn").select_option("120 seconds")
    expect(ben.page.get_by_text("120 seconds")).to_be_visible()
    ann.press("Start")

    # Ann's clock runs out on a lone tile. Meanwhile Ben's line drops, and Cat reloads.
    ann.awaits_turn()
    bar = ann.page.locator(".status .time-bar > span")
    full_width = bar.bounding_box()["width"]
    expect(ben.page.locator("[data-seat='0'] .time-bar")).to_be_visible()
    ann.move(ann.rack()[0], ann.own_turn)
    ann.page.wait_for_function(
        "([bar, full]) => bar.getBoundingClientRect().width < full", arg=[bar.element_handle(), full_width]
    )
    expect(cat.table_tiles).to_have_count(1)
    expect(ben.rack_tiles).to_have_count(14)
    racks = ben.rack(), cat.rack()
    line.cut()
    expect(ann.page.locator("[data-seat='1']")).to_contain_text("away")
    line.is_cut = False
    cat.page.reload()
    expect(ann.rack_tiles).to_have_count(17)
    expect(ann.log).to_contain_text("Ann drew 3 (out of time)")
    ben.awaits_turn()
    assert (ben.rack(), cat.rack()) == racks
    assert cut_short(ann.page) == []
    explanation = ann.page.locator(".status").get_by_text("Your tiles were put back, and you drew 3 tiles")
    for player in (ben, cat):
        player.awaits_turn()
        player.play_turn()
    ann.awaits_turn()
    expect(explanation).to_be_visible()
    ann.move(ann.rack()[0], ann.own_turn)
    expect(explanation).to_have_count(0)
    ann.press("Reset")
    # Her move took the explanation away, and not a second timeout.
    expect(ann.rack_tiles).to_have_count(17)

    play_to_the_end([ann, ben, cat])
    for player in (ann, ben, cat):
        expect(player.scores).to_contain_text("Fair deal verified")
        assert player.score_column(1) == ann.score_column(1)
    points = ann.score_column(1)
    assert sum(points) == 0

    # Ann deals, and Ben leads. Cat can read on until her own turn.
    ann.press("Next game")
    expect(cat.scores).to_contain_text("The next game has begun")
    expect(ann.scores).to_have_count(0)
    expect(ben.scores).to_have_count(0)
    assert cat.score_column(1) == points
    ben.end_turn("Draw")
    expect(cat.scores).to_have_count(0)


def test_a_late_arrival_watches_live_and_sees_no_rack(open_page):
    ann, link = open_table(open_page(DESKTOP), "<b>Ann</b>")
    guest = Player(open_page(PHONE)).visit("/games")
    guest.page.get_by_label("table code").fill(f" {link.rsplit('/')[-1].lower()} ")
    guest.press("Go to the table")
    expect(guest.page.get_by_text("<b>Ann</b>")).to_be_visible()
    expect(guest.button("Start|Add")).to_have_count(0)
    assert_accessible(guest.page)
    ann.press("Add a computer")
    assert_accessible(ann.page)
    ann.press("Start")

    ann.awaits_turn()
    tile = ann.rack()[0]
    ann.move(tile, ann.own_turn)
    expect(guest.page.locator("[data-tile]")).to_have_attribute("data-tile", tile)
    expect(guest.page.get_by_text("You are watching")).to_be_visible()
    assert_accessible(guest.page)
    ann.press("Say something")
    assert_accessible(ann.page)
    ann.press("Well played")
    expect(guest.page.get_by_text("Well played!")).to_be_visible()


def test_a_seat_is_handed_to_a_computer_taken_back_and_moved_to_another_device(open_page, start_server):
    server = start_server(env={"RUMMIKUB_TIME_SCALE": "20"})
    ann, link = open_table(open_page(DESKTOP, server=server))
    ben = join(open_page(PHONE, server=server), link, "Ben")
    ann.press("Start")
    ben.page.goto("/games")
    ann.awaits_turn()
    ann.end_turn("Draw")
    # The page counts down in real time, so it has to ask the hurried server again.
    wait_until(lambda: ann.visit(link).button("Let a computer play").is_enabled())
    ann.press("Let a computer play")
    expect(ann.dialog).to_contain_text("Let a computer play for Ben?")
    ann.dialog.get_by_role("button", name="Let a computer play").click()
    ann.awaits_turn()

    ben.visit(link)
    expect(ben.page.get_by_text("A computer is playing for you")).to_be_visible()
    assert_accessible(ben.page)
    ben.press("Take my seat back")
    expect(ben.page.get_by_text("A computer is playing for you")).to_have_count(0)
    expect(ann.page.locator("[data-seat='1']")).not_to_contain_text("computer plays")
    ben.press("789")
    ann.end_turn("Draw")
    ben.awaits_turn()
    rack = ben.rack()
    ben.press("Players")
    ben.dialog.get_by_text("Move to another device").click()
    assert_accessible(ben.page)
    moved = Player(open_page(DESKTOP, server=server)).visit("/seat#nonsense")
    expect(moved.page.get_by_role("alert")).to_contain_text("not valid")
    moved.visit(ben.page.get_by_label("Private seat link").input_value())
    moved.awaits_turn()
    assert moved.rack() == rack
    expect(ben.rack_tiles).to_have_count(0)
    expect(ben.page.get_by_text("Your seat has moved")).to_be_visible()

    ann.press("Players")
    ann.press("Leave the table")
    ann.dialog.last.get_by_role("button", name="Leave the table").click()
    moved.press("Players")
    expect(moved.dialog.get_by_role("listitem").last).to_contain_text("Host")


def test_a_player_who_has_just_gone_keeps_their_seat_for_a_while(desktop, visit):
    ann, link = open_table(desktop)
    ben = visit()
    tab = ben.enter(link.rsplit("/")[-1])
    tab.do("join", name="Ben")
    ann.press("Start")
    ann.end_turn("Draw")
    hand_over = ann.button("Let a computer play")
    expect(hand_over).to_have_count(0)
    tab.close()
    expect(hand_over).to_have_text(re.compile(r"Let a computer play \([01]:\d\d\)"))
    expect(hand_over).to_be_disabled()
    ben.enter(tab.view["code"])
    expect(hand_over).to_have_count(0)


def test_a_seat_link_asks_before_two_seats_share_a_device(desktop, visit, watch):
    watch.allow("status of 409")
    ann, link = open_table(desktop)
    ben = visit().enter(link.rsplit("/")[-1])
    ben.do("join", name="Ben")
    ben.until(lambda view: view["seat_key"])
    seat_link, own_names = (
        f"/seat#{ben.view['code']}.{ben.view['seat_key']}",
        desktop.get_by_label("Name", exact=True),
    )

    ann.visit(seat_link)
    expect(desktop.get_by_role("alert")).to_contain_text("as Ann, and this link is for the seat of Ben")
    ann.press("Keep just my seat")
    expect(own_names).to_have_count(1)
    ann.visit(seat_link).press("Share this device")
    expect(own_names).to_have_count(2)


def test_a_taken_name_is_never_suggested_and_a_removed_player_is_told(phone, visit):
    host = visit().open("friends", name="Ann")
    guest = Player(phone).visit(f"/t/{host.view['code']}")
    name = phone.get_by_label("Your name")
    suggested = name.input_value()
    host.do("add_guest", name=suggested.upper())
    expect(name).not_to_have_value(suggested)

    name.fill("ann")
    guest.press("Join")
    expect(phone.get_by_role("alert")).to_contain_text("already has that name")
    name.fill("Ben")
    guest.press("Join")
    host.until(lambda view: len(view["players"]) == 3)
    host.do("remove_seat", seat=2)
    expect(phone.get_by_role("alert")).to_contain_text("The host has removed you")
    expect(guest.button("Join")).to_have_count(0)
    host.do("start")
    expect(phone.get_by_text("You are watching")).to_be_visible()
    expect(phone.get_by_text("The host has removed you")).to_be_visible()


def test_the_host_lets_a_removed_player_back_in(desktop, visit):
    ann, link = open_table(desktop)
    ben = visit().enter(link.rsplit("/")[-1])
    ben.do("join", name="Ben")
    ann.press("Remove Ben")
    ann.press("Let removed players back in")
    expect(ann.button("Let removed")).to_have_count(0)
    ben.do("join", name="Ben")
    expect(ann.button("Remove Ben")).to_be_visible()


def test_a_table_of_six_begins_legibly_on_a_phone(phone):
    host, _ = open_table(phone)
    phone.get_by_role("radio", name="Classic").click()
    phone.get_by_text("House rules", exact=True).click()
    phone.get_by_label("Large set").check()
    for number in range(1, 6):
        host.press("Add a computer")
        expect(phone.get_by_label("Level of Radio")).to_have_count(number)
    host.button("Start").press("Enter")

    card = phone.locator(".lead-card")
    expect(card).to_contain_text("The draw for the lead")
    table = phone.locator("[data-zone=table]").bounding_box()
    assert card.bounding_box()["y"] > table["y"] + table["height"] / 2
    card.get_by_role("button", name="Close").press("Enter")
    expect(card).to_have_count(0)
    expect(phone.locator(".pool").get_by_text("Pool", exact=True)).to_be_visible()
    phone.set_viewport_size(dict(zip(("width", "height"), PHONE_ON_ITS_SIDE, strict=True)))
    names = phone.locator(".seat:not(.own) :is(.given-name, .seat-number):visible")
    expect(names).to_contain_text(list("12345"))
    assert cut_short(phone) == []


def test_the_link_is_copied_without_the_clipboard_that_plain_http_lacks(desktop):
    desktop.add_init_script("delete Navigator.prototype.clipboard")
    host, link = open_table(desktop)
    host.press("Copy")
    expect(host.button("Copied")).to_be_visible()
    host.choose_from_menu("My games")
    desktop.get_by_label("table code").press("ControlOrMeta+V")
    expect(desktop.get_by_label("table code")).to_have_value(link)
    host.press("Go to the table")
    expect(desktop.locator("[data-invite]")).to_have_value(link)
