import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.commands import mtproof
from tests.documents import as_csv


@pytest.fixture(scope="package")
def context():
    program = os.environ.get("MTPROOF_BROWSER") or shutil.which("chromium")
    if not program:
        pytest.skip("needs chromium on the PATH, or MTPROOF_BROWSER")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program).new_context()


@pytest.fixture
def page(context, tmp_path):
    """It may raise no error, and ask for nothing but the test's own files."""
    page, problems = context.new_page(), []
    page.on("pageerror", problems.append)
    page.on("request", lambda x: x.url.startswith(tmp_path.as_uri()) or problems.append(x))
    yield page
    page.evaluate("location.protocol === 'file:' && localStorage.clear()")
    page.close()
    assert not problems


@pytest.fixture
def open_page(page, fake_model, write, tmp_path):
    """Score rows of source and MT, or a file, and open the page."""

    def open_page(job, *options, pair="en-de"):
        path = write("a<i>&.csv", as_csv(job)) if isinstance(job, list) else job
        mtproof("score", path, "-l", pair, "-o", tmp_path / "report.html", *options)
        page.goto((tmp_path / "report.html").as_uri())
        return page

    return open_page
