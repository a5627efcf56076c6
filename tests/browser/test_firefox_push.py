from contextlib import suppress

from marionette_driver import By
from marionette_driver.errors import (
    ElementClickInterceptedException,
    NoSuchElementException,
    StaleElementException,
)

from tests.browser.firefox import (
    DELIVERED,
    Autopush,
    click_notification,
    close_the_site,
    launch_firefox,
    open_addresses,
)
from tests.support.people import Person
from tests.support.servers import NO_SEARCH, Embedded
from tests.support.waiting import wait_until


def press(firefox, label):
    def pressed():
        with suppress(ElementClickInterceptedException, NoSuchElementException, StaleElementException):
            firefox.find_element(By.XPATH, f"//button[normalize-space() = '{label}']").click()
            return True

    wait_until(pressed, f"a button that says {label}")


def test_with_the_site_closed_a_push_is_decrypted_and_shown_and_a_click_opens_the_match(tmp_path):
    with (
        Autopush() as autopush,
        Embedded(tmp_path, GOMOKU_TRUSTED_ORIGINS=autopush.origin, **NO_SEARCH) as server,
        launch_firefox(tmp_path, autopush) as firefox,
    ):
        ada = Person(server.url, "Ada")
        match = ada.ask("POST", "/matches", color="black")
        firefox.navigate(match["invite"]["url"])
        wait_until(lambda: firefox.find_elements(By.CSS_SELECTOR, "form input"), "a name")[0].send_keys("Bo")
        press(firefox, "Join")
        press(firefox, "Turn on notifications")
        wait_until(lambda: ada.look(match)["seats"][1]["reachable"], "Bo's subscription")
        close_the_site(firefox)

        ada.move(match, "h8")
        assert click_notification(firefox, mentioning="h8") == "Your turn\nAda played h8."
        wait_until(lambda: match["url"] in open_addresses(firefox), "the match to open")
        assert set(wait_until(lambda: autopush.acks, "Firefox's verdict")) == {DELIVERED}
