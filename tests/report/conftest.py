import pytest


@pytest.fixture
def open_page(chromium):
    """Opens a file, and afterwards checks that it loaded nothing else and logged no error."""
    trouble, contexts = [], []

    def open_page(file, **options):
        contexts.append(chromium.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("request", lambda r: r.url.startswith((file.as_uri(), "data:")) or trouble.append(r.url))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.goto(file.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture
def report(demo_run):
    return demo_run[1] / "report.html"
