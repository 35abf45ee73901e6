"""Finding things in the review page."""

HOSTILE = '</script><script>window.ran = 1</script><img src=x onerror="window.ran = 1"><!-- $data'


def ids(page):
    return page.locator("tbody .id").all_inner_texts()


def row(page, name):
    return page.locator("tbody tr").filter(has=page.locator(f".id:text-is('{name}')"))


def current(page):
    return page.inner_text("tr:focus-within .id")


def saved(page, folder):
    with page.expect_download() as download:
        page.keyboard.press("Control+s")
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path
