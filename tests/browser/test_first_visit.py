"""A first visit is light in every language, and no page shows in English first."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, first_visit

BUDGET = 120_000
RECORD_TEXTS = """window.texts = [];
new MutationObserver(() => texts.push(document.querySelector("main")?.textContent))
  .observe(document, { subtree: true, childList: true, characterData: true });"""


@pytest.mark.parametrize("language", ["en", "de", "nl", "fr", "es", "he", "ko"])
def test_the_first_game_comes_in_a_few_requests_and_within_the_budget(open_page, language):
    page = open_page(PHONE, locale=language)
    sizes = first_visit(page)
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert 50_000 < sum(sizes) < BUDGET
    assert len(sizes) <= 15


def test_an_invitation_is_within_the_budget_too(open_page, visit):
    code = visit().open("friends", name="Penguin").view["code"]
    assert sum(first_visit(open_page(PHONE, locale="he"), f"/t/{code}", "#join-name")) < BUDGET


def test_a_later_page_waits_for_its_words(open_page):
    page = open_page(locale="de")
    page.add_init_script(RECORD_TEXTS)
    page.goto("/privacy")
    expect(page.locator("main")).to_contain_text("Spiele")
    assert set(filter(None, page.evaluate("texts"))) == {page.locator("main").text_content()}
