"""Renew docs/review-page.png, from a small job of model-written sentences. It needs Chromium."""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from mtproof.formats.opening import Location
from mtproof.tasks.score import score_input

PICTURE = Path(__file__).parents[1] / "docs" / "review-page.png"
JOB = Path(__file__).with_name("outdoor-shop.xlf")
WIDTH = 1240


def main(model: str = "ready") -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        output = Path(folder, "report.html")
        score_input(Location(JOB), [output], model=Path(model))
        program = os.environ.get("MTPROOF_BROWSER") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program)
        page = browser.new_page(viewport={"width": WIDTH, "height": 1400})
        page.goto(output.as_uri())
        for key, wrong, right in (
            ("cart.greeting", "!", ", {name}!"),
            ("returns.window", "90", "30"),
        ):
            page.locator("tr", has_text=key).get_by_role("button", name="Edit").click()
            page.fill("textarea", page.input_value("textarea").replace(wrong, right))
            if key == "cart.greeting":
                page.keyboard.press("Enter")
        page.evaluate("scrollTo(0, 0)")
        # The first six rows, whole
        end = page.locator("tbody tr").nth(5).evaluate("x => x.getBoundingClientRect().bottom")
        page.screenshot(path=PICTURE, clip={"x": 0, "y": 0, "width": WIDTH, "height": end})


if __name__ == "__main__":
    main(*sys.argv[1:])
