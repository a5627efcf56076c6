import pytest
from playwright.sync_api import expect

from gomoku_async.simulator.push_service import Answer
from tests.browser.matches import against_bo, answer
from tests.browser.pushing import connect_push, subscriptions_of, wait_beside
from tests.support.people import wait_for_push

TURN_ON = "Turn on notifications"
FIREFOX = "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"
ANDROID_WEB_VIEW = "Mozilla/5.0 (Linux; Android 15; wv) Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36"
IS_UNCOVERED = """(button) => {
  const { x, width, bottom } = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(x + width / 2, bottom - 2));
}"""


@pytest.fixture
def ada(new_device, site):
    device = new_device("Ada", service_workers="allow")
    device.phones = connect_push(device, site.push_service)
    return device


def test_the_question_comes_after_the_first_move_and_leads_to_a_push(ada):
    match, bo = against_bo(ada)
    ada.open(match).aim("h8")
    expect(ada.control(TURN_ON)).to_have_count(0)
    ada.press("Play h8")
    expect(ada.control(TURN_ON)).to_be_in_viewport(ratio=1)
    ada.check_accessibility()
    ada.press(TURN_ON)
    ada.see("Notifications are on.")
    expect(ada.control(TURN_ON)).to_have_count(0)
    ada.page.close()
    answer(bo, match, "i9")
    wait_for_push(ada.phones[0], "Bo played i9")


def test_the_question_is_in_view_once_the_invite_has_been_shared(new_device):
    ada = new_device("Ada")
    ada.open("/new").press("Get the invite link")
    ada.press("Close")
    expect(ada.control(TURN_ON)).to_be_in_viewport(ratio=1)
    ada.page.wait_for_function(IS_UNCOVERED, arg=ada.control(TURN_ON).element_handle())


def test_settings_show_health_and_mend_a_dead_or_wrongly_keyed_subscription(ada):
    def is_renewed(number):
        modes = [each["mode"] for each in subscriptions_of(ada.person)]
        return (
            len(ada.phones) == number
            and modes == ["digest"]
            and ada.page.evaluate(is_noted, ada.phones[-1].endpoint)
        )

    is_noted = "endpoint => localStorage['gomoku.own.push'].includes(endpoint)"
    ada.open("/settings").press(TURN_ON)
    ada.page.get_by_label("Tell me about").select_option("digest")
    ada.see("At 9 in the morning")
    ada.phones[0].next_answers.extend([Answer(403), Answer(201)])
    ada.press("Send a test")
    ada.see("the push service refused it")
    ada.check_accessibility()
    ada.press("Send a test")
    ada.see("Last accepted by the push service")

    ada.phones[0].next_answers.append(Answer(410))
    ada.person.ask("POST", f"/me/push-subscriptions/{subscriptions_of(ada.person)[0]['id']}/test")
    wait_beside(ada, lambda: not subscriptions_of(ada.person))
    ada.open("/")
    wait_beside(ada, lambda: is_renewed(2))

    ada.page.evaluate("""localStorage["browser.subscription"] =
        JSON.stringify({ ...JSON.parse(localStorage["browser.subscription"]), key: "AAAA" })""")
    ada.open("/settings")
    wait_beside(ada, lambda: is_renewed(3))

    ada.press("Turn off")
    ada.see("Off for this device")
    assert subscriptions_of(ada.person) == []


def test_a_button_stays_busy_when_its_screen_is_drawn_again(ada):
    ada.open("/settings").press(TURN_ON)
    ada.page.route("**/push-subscriptions/*/test", lambda _: None)
    ada.press("Send a test")

    ada.page.get_by_label("Tell me about").select_option("digest")
    ada.see("At 9 in the morning")

    expect(ada.control("Send a test")).to_have_attribute("aria-busy", "true")


def test_a_subscription_is_mended_in_the_very_visit_that_made_it(ada):
    ada.open("/settings").press(TURN_ON)
    ada.see("Send a test")
    ada.phones[0].next_answers.append(Answer(410))
    ada.person.ask("POST", f"/me/push-subscriptions/{subscriptions_of(ada.person)[0]['id']}/test")
    wait_beside(ada, lambda: not subscriptions_of(ada.person))

    ada.come_back()

    wait_beside(ada, lambda: len(ada.phones) == 2 and subscriptions_of(ada.person))


def test_a_blocked_browser_is_told_where_to_unblock_and_not_now_is_remembered(new_device, site):
    ada = new_device("Ada", user_agent=FIREFOX)
    connect_push(ada, site.push_service, answer="denied")
    ada.open(ada.person.ask("POST", "/matches")).press(TURN_ON)
    ada.see("clear the block on notifications")
    ada.press("Not now")
    ada.open("/").see("Your turn")
    ada.page.wait_for_load_state("networkidle")
    expect(ada.control("Not now")).to_have_count(0)


def test_a_built_in_browser_on_android_is_shown_the_way_out(new_device):
    ada = new_device("Ada", user_agent=ANDROID_WEB_VIEW)
    ada.open("/settings").see("built into another app")
    ada.press("Show me how")
    way_out = ada.control("Open in my browser").get_attribute("href")
    assert way_out == ada.page.url.replace("http:", "intent:") + "#Intent;scheme=http;end"
    browser = new_device().open(ada.page.url)
    browser.press("Continue as Ada")
    browser.see("One last step, Ada")


def test_a_nudge_says_whether_it_can_arrive(new_device, site):
    ada = new_device("Ada")
    match, bo = against_bo(ada, "h8")
    ada.open(match).press("Match menu")
    ada.press("Nudge")
    ada.see("Bo doesn’t get notifications, so a nudge wouldn’t arrive")
    assert "nudge" in ada.person.look(match)["actions"]

    phone = bo.subscribe(site.push_service)
    ada.open(match)
    expect(ada.control("Share a reminder")).to_have_count(0)
    ada.press("Match menu")
    ada.press("Nudge")
    ada.see("Bo will get your nudge")
    wait_for_push(phone, "Ada is waiting for you")


def test_the_time_zone_follows_the_first_device_and_no_other(new_device):
    def zone_after_opening(device):
        device.open("/")
        wait_beside(
            device,
            lambda: own_zone(device) in device.page.evaluate("localStorage['gomoku.own.timezone'] ?? ''"),
        )
        return phone.person.ask("GET", "/me")["timezone"]

    def own_zone(device):
        return device.page.evaluate("Intl.DateTimeFormat().resolvedOptions().timeZone")

    phone = new_device("Ada", timezone_id="Europe/Paris")
    assert zone_after_opening(phone) == "Europe/Paris"
    laptop = new_device(timezone_id="Asia/Tokyo")
    laptop.context.add_cookies(phone.context.cookies())
    assert zone_after_opening(laptop) == "Europe/Paris"
    abroad = new_device(timezone_id="America/Lima", storage_state=phone.context.storage_state())
    assert zone_after_opening(abroad) == "America/Lima"
