"""Whatever needs an answer is in view without scrolling, also with large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.matches import against_bo, offer
from tests.support.people import BLACK_WINS, Person

# Scrolling, clipping and whatever lies on top all show in what a tap would hit.
IS_REACHABLE = """(element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const hits = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
  return scrollY === 0 && hits.every((hit) => element.contains(hit));
}"""


@pytest.fixture(params=[((375, 553), 16), ((360, 640), 32)], ids=["375x553", "360x640-double-text"])
def phone(request, new_device):
    size, text_size = request.param

    def phone(name=None):
        device = new_device(name, size=size)
        device.protocol.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
        return device

    return phone


def in_view(device, *wanted):
    for each in wanted:
        element = (device.control(each) if isinstance(each, str) else each).element_handle()
        device.page.wait_for_function(IS_REACHABLE, arg=element)
    device.check_words_are_whole()


def test_an_offer_and_a_message_stay_above_the_buttons(phone):
    ada = phone("Ada")
    match, bo = against_bo(ada, "h8 i9")
    offer(bo, match, "draw")
    bo.ask("POST", f"/matches/{match['id']}/messages", text="Shall we?")
    page = ada.open(match).page
    in_view(ada, "Accept", "Decline", "Reply", page.locator("h1"), ada.point("h15"))
    ada.press("Accept")
    in_view(ada, "Accept the draw", "Cancel")


def test_the_notification_card_scrolls_nothing_away(phone):
    ada = phone("Ada")
    ada.open(against_bo(ada)[0]).aim("h15")
    label, point = (each.bounding_box() for each in (ada.page.locator(".cross-hairs b"), ada.point("h15")))
    assert 0 < label["y"] < point["y"] - label["height"]
    ada.press("Play h15")
    in_view(ada, "Not now", ada.page.locator("h1"), ada.point("h15"))


def test_a_newcomer_sees_the_name_field_and_the_way_in(phone, site):
    bo, visitor = Person(site.url, "Bo"), phone()
    in_view(visitor.open("/"), "Computer", "Play a friend")
    for path, body in ("/matches", {"rule": "renju", "opening": "swap2"}), ("/tournaments", {"name": "Cup"}):
        visitor.open(bo.ask("POST", path, **body)["invite"]["url"])
        in_view(visitor, visitor.page.get_by_label("Your name"), "Join")
    visitor.open(bo.ask("POST", "/matches", team_size=3)["invite"]["url"])
    in_view(visitor, visitor.page.locator(".segments"), visitor.page.get_by_label("Your name"), "Join")


def test_the_inbox_asks_its_question_above_the_buttons(phone):
    ada = phone("Ada")
    for moves in ["h8"] + 5 * [""]:
        against_bo(ada, moves)
    in_view(ada.open("/"), "Turn on notifications", "Not now", "Play a friend")


def test_the_whole_board_fits_beside_an_offer_and_a_message(new_device):
    ada = new_device("Ada", size=(375, 553))
    match, bo = against_bo(ada, "h8 i9")
    ada.open(match).see("Your turn")
    offer(bo, match, "draw")
    bo.ask("POST", f"/matches/{match['id']}/messages", text="Shall we?")
    expect(ada.control("Reply")).to_be_visible()
    in_view(ada, "Accept", "Reply", ada.point("a15"), ada.point("o1"))


def test_the_rematch_buttons_leave_the_result_its_line(new_device):
    ada = new_device("Ada", size=(390, 664))
    ada.open(against_bo(ada, " ".join(BLACK_WINS))[0])
    in_view(ada, "Rematch", "Play a series")
    result = ada.page.locator(".notice b", has_text="Ada made five in a row.")
    assert result.evaluate("(words) => words.getClientRects().length") == 1
