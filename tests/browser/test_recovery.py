"""Nothing is lost to a reload, a second tab or a dead server."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.player import Player


def begin_a_turn(page):
    player = Player(page).skip_animations().practise("o2+r7+k1+b9+j", "r4+r5+r6")
    player.press("777")
    player.move("r7", player.table_tiles.last)
    player.move("b9", player.own_turn)
    return player


def expect_the_turn_as_begun(player):
    expect(player.table_tiles).to_have_count(5)
    assert (player.table(), player.rack()) == ([["r4", "r5", "r6", "r7"], ["b9"]], ["k1", "o2", "j"])


def test_a_reload_and_a_second_tab_keep_the_unfinished_turn(desktop):
    player = begin_a_turn(desktop)
    desktop.reload()
    expect_the_turn_as_begun(player)
    second = Player(desktop.context.new_page()).visit(desktop.url)
    expect_the_turn_as_begun(second)
    second.press("Undo")
    expect(player.table_tiles).to_have_count(4)


def test_the_front_page_resumes_a_game_even_with_storage_blocked(desktop):
    desktop.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
    )
    player = Player(desktop).visit()
    player.awaits_turn()
    player.press("789")
    player.end_turn("Draw")
    player.awaits_turn()
    rack, pool = player.rack(), player.pool.inner_text()
    later = Player(desktop.context.new_page()).visit()
    expect(later.pool).to_have_text(pool)
    assert later.rack() == rack


def test_the_page_plays_on_by_itself_after_the_server_is_killed(open_page, start_server, watch):
    watch.allow("WebSocket connection|ERR_CONNECTION")
    server = start_server()
    page = open_page(server=server)
    player = begin_a_turn(page)
    server.kill()
    notice = page.get_by_text("Connection lost")
    expect(notice).to_be_visible()
    expect_the_turn_as_begun(player)
    assert_accessible(page)

    player.press("Undo")
    player.press("Done")
    server.start()
    expect(notice).to_be_hidden()
    expect(player.log.get_by_text("You laid 1")).to_have_count(1)
    page.reload()
    player.awaits_turn()
    assert player.rack() == ["k1", "o2", "b9", "j"]


def test_a_reload_keeps_the_tabs_own_game_or_finds_another_if_that_is_gone(desktop):
    first = Player(desktop).visit()
    first.awaits_turn()
    rack = first.rack()
    second = Player(desktop.context.new_page()).practise("r7+j")
    second.page.get_by_label("Rule set").select_option("Classic")
    expect(second.rack_tiles).to_have_count(14)
    desktop.reload()
    first.awaits_turn()
    assert first.rack() == rack

    desktop.evaluate("history.replaceState({ code: 'GONE' }, '')")
    desktop.reload()
    expect(desktop.get_by_label("Rule set")).to_have_value("classic")


def test_a_reload_keeps_the_order_of_a_practice_rack_that_was_never_arranged(desktop):
    player = Player(desktop).skip_animations().practise("o2+r7+k1+b9")
    player.end_turn("Draw")
    player.awaits_turn()
    rack = player.rack()
    desktop.reload()
    player.awaits_turn()
    assert player.rack() == rack
    assert rack[:4] == ["o2", "r7", "k1", "b9"]


def test_a_game_that_is_given_up_ends_in_the_other_tabs_too(desktop):
    first = Player(desktop).visit()
    first.awaits_turn()
    second = Player(desktop.context.new_page()).visit()
    second.awaits_turn()
    desktop.get_by_label("Rule set").select_option("Tournament")
    expect(second.page.get_by_text("given up in another tab")).to_be_visible()
    for player in (first, second):
        expect(player.page.get_by_label("Rule set")).to_have_value("tournament")
        player.awaits_turn()
    assert first.rack() == second.rack()
    assert desktop.get_by_text("given up in another tab").count() == 0


def test_a_lost_connection_does_not_call_a_game_safe_while_its_clock_runs(desktop):
    sockets = []

    def pass_on_only_the_first(socket):
        sockets.append(socket)
        if len(sockets) == 1:
            socket.connect_to_server()

    desktop.route_web_socket("**/socket", pass_on_only_the_first)
    Player(desktop).visit("/play?rack=k1&rules=tournament").awaits_turn()
    sockets[0].on_message(lambda message: None)
    expect(desktop.get_by_text("Connection lost")).to_contain_text("The clock may still be running")


def test_a_network_that_blocks_websockets_is_named(desktop, watch):
    watch.allow("WebSocket connection")
    desktop.add_init_script("""
      const Real = WebSocket;
      WebSocket = function (url) { return new Real(url.replace("/socket", "/refused")) }""")
    desktop.goto("/")
    expect(desktop.get_by_role("status")).to_contain_text("blocks WebSockets")
