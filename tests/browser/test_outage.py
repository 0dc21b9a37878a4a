"""An open page through the loss of its database."""

from playwright.sync_api import expect

from tests.browser.player import Player


def test_a_page_shows_that_nothing_can_be_saved_and_then_plays_on(open_page, start_server, postgres, watch):
    watch.allow("status of 503")
    page = open_page(server=start_server(database=postgres.new_database()))
    player = Player(page).skip_animations().practise("r7+k1", "r4+r5+r6")
    notice = page.get_by_text("save right now")
    postgres.crash()
    try:
        expect(notice).to_be_visible()
        player.move("r7", player.table_tiles.last)
        player.press("Done")
        expect(player.log.get_by_text("You laid 1")).to_have_count(0)
    finally:
        postgres.start()
    expect(notice).to_be_hidden()
    expect(player.log.get_by_text("You laid 1")).to_have_count(1)
    page.reload()
    player.awaits_turn()
    assert player.rack() == ["k1"]
