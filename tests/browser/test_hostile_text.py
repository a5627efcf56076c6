from playwright.sync_api import expect

from tests.support.people import Person

NAME = '"><img src=x onerror=a()>{name}'
MESSAGE = "</script><script>a()</script> <b>$title</b> {message} &amp;"


def test_a_hostile_name_and_message_are_shown_as_text_everywhere(new_device, site):
    ada, stranger = new_device("Ada"), Person(site.url, NAME)
    match = stranger.ask("POST", "/matches", color="black")

    def check(text):
        ada.see(text)
        expect(ada.page.locator("img[src=x], body script:not(#page)")).to_have_count(0)

    ada.open(match["invite"]["url"])
    check(f"{NAME} invites you to play")
    expect(ada.page.locator("[property='og:title']")).to_have_attribute(
        "content", f"{NAME} invites you to play Gomoku"
    )
    ada.press("Join")
    check(f"Waiting for {NAME}")
    expect(ada.page.locator("h1")).to_have_text("Black’s turn")
    expect(ada.page).to_have_title(f"{NAME} vs Ada · Gomoku")
    stranger.ask("POST", f"/matches/{match['id']}/messages", text=MESSAGE)
    check(MESSAGE)
    ada.press("Messages")
    expect(ada.page.get_by_role("log").locator("p")).to_have_text(MESSAGE)
    check(NAME)
    ada.open(f"/m/{match['id']}/plan")
    check(f"If {NAME} plays")
    ada.open("/")
    check(NAME)
