import json
from pathlib import Path

from tests.browser.matches import against_bo
from tests.support.waiting import wait_until


def test_name_quiet_hours_and_vacation_are_saved(new_device):
    def me():
        return ada.person.ask("GET", "/me")

    ada = new_device("Ada", timezone_id="America/New_York")
    ada.open("/").press("Menu")
    ada.press("Settings")
    ada.page.get_by_label("Your name").fill(" <i>Ada</i> L ")
    ada.press("Save")
    wait_until(lambda: me()["name"] == "<i>Ada</i> L")

    ada.tap(ada.page.get_by_role("switch", name="Quiet hours"))
    ada.see("In the time zone America/New York.")
    ada.page.get_by_label("Until", exact=True).fill("22:00")
    ada.see("Not saved. Quiet hours must end at another time")
    ada.page.get_by_label("Until", exact=True).fill("06:30")
    wait_until(lambda: me()["quiet_hours"] == {"start": "22:00", "end": "06:30"})
    assert me()["timezone"] == "America/New_York"

    ada.press("Start vacation")
    ada.see("on vacation, until")
    ada.check_accessibility()
    ada.press("Back")
    ada.press("End vacation")
    wait_until(lambda: me()["vacation"]["until"] is None)


def test_a_player_downloads_their_data_and_deletes_themselves(new_device):
    ada = new_device("Ada")
    match, bo = against_bo(ada, "h8 i9")
    with ada.open("/settings").page.expect_download() as saved:
        ada.press("Download my data")
    assert json.loads(Path(saved.value.path()).read_text())["games"][0]["moves"] == ["h8", "i9"]
    ada.press("Delete me")
    ada.press("Delete me for good")
    ada.see("Played before? Sign in")
    assert bo.look(match)["seats"][0]["player"]["name"] == "Former player"
    ada.open("/settings").check_accessibility()
