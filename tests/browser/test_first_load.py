import pytest

from tests.browser.matches import against_bo

BUDGET = 60_000


@pytest.fixture(params=["invited", "seated"])
def arrival(request, new_device):
    """A browser with empty caches, and the address of a match."""
    ada = new_device("Ada")
    if request.param == "seated":
        return ada, against_bo(ada, "h8 i9")[0]["url"]
    return new_device(), ada.person.ask("POST", "/matches")["invite"]["url"]


def test_a_match_page_weighs_under_60_kb_with_its_headers(arrival):
    device, address = arrival
    sizes = []
    device.protocol.on("Network.loadingFinished", lambda load: sizes.append(load["encodedDataLength"]))
    device.protocol.send("Network.enable")
    device.open(address).page.wait_for_load_state("networkidle")
    print(f"{sum(sizes)} bytes in {len(sizes)} answers")
    assert BUDGET / 3 < sum(sizes) < BUDGET


def test_a_match_page_shows_its_board_after_three_round_trips(arrival):
    device, address = arrival
    held = []
    device.page.route("**/*", lambda route: held.append(route))
    device.page.evaluate("address => { location = address }", address)
    for _ in range(3):
        for route in requests_until_quiet(device.page, held):
            route.continue_()
    device.page.locator(".board").wait_for()


def requests_until_quiet(page, held):
    """All that the page asks for before it gets another answer."""
    count = 0
    while not held or count < len(held):
        count = len(held)
        page.wait_for_timeout(500)
    return [held.pop() for _ in range(count)]
