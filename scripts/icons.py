"""Draws the app's PNG icons from web/icons/icon.svg. Run `.venv/bin/python -m scripts.icons`."""

from io import BytesIO

from PIL import Image

from tests.browser.device import launch_chromium
from tests.support.programs import ROOT

ICONS = ROOT / "web" / "icons"


def variants(rounded):
    square = rounded.replace('rx="21"', "")
    # Launchers cut a maskable icon to their own shape, and promise to keep only its middle.
    padded = square.replace('viewBox="0 0 96 96"', 'viewBox="-14 -14 124 124"')
    padded = padded.replace('width="96" height="96"', 'x="-14" y="-14" width="124" height="124"')
    padded = padded.replace(" 0v96", " -14v124").replace("M0 ", "M-14 ").replace("h96", "h124")
    # Android draws a notification's badge from its outline alone.
    outline = rounded.replace("</defs>", "</defs><style>rect, path { display: none }</style>")
    return {
        "icon-192": (rounded, 192),
        "icon-512": (rounded, 512),
        "maskable-512": (padded, 512),
        "apple-touch-icon": (square, 180),
        "badge": (outline, 96),
    }


def main():
    with launch_chromium() as browser:
        for name, (picture, side) in variants((ICONS / "icon.svg").read_text()).items():
            page = browser.new_page(viewport={"width": side, "height": side})
            page.set_content(f'<body style="margin: 0; display: grid">{picture}')
            Image.open(BytesIO(page.screenshot(omit_background=True))).save(
                ICONS / f"{name}.png", optimize=True
            )


if __name__ == "__main__":
    main()
