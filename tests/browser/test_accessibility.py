from tests.browser.tour import tour


def test_no_screen_breaks_an_accessibility_rule_in_either_theme(new_device, site, subtests):
    for name, device in tour(new_device, site.url):
        with subtests.test(screen=name):
            device.check_accessibility()
