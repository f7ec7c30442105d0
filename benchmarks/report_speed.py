"""How long a report of 10,000 arguments takes to open: `python -m benchmarks.report_speed NAME`.

The arguments and stances of the stored issue NAME are repeated to reach that size. Needs the test extra.
"""

import shutil
import sys
import tempfile
import time
from dataclasses import replace

import numpy as np
from playwright.sync_api import sync_playwright

import psvgraph
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column

SIZE = 10_000


def enlarged(small: psvgraph.Analysis) -> psvgraph.Analysis:
    rows = np.arange(SIZE) % len(small.arguments)
    cells = [(new, int(old), c) for new, old in enumerate(rows) for c in range(len(small.concepts))]
    said = small.point_table
    quotes = {
        (new, c): quote for (old, c), quote in said.quotes.items() for new in range(old, SIZE, len(small.arguments))
    }
    large = replace(
        small,
        arguments=tuple(
            replace(each, id=each.id if new < len(small.arguments) else f"copy {new}", author=None)
            for new, each in enumerate(small.arguments[old] for old in rows)
        ),
        on_points=replace(small.on_points, psv=said.psv[rows], counted=said.counted[rows], quotes=quotes),
        psv=small.psv[rows],
        counted=small.counted[rows],
        quotes={(new, c): small.quotes[old, c] for new, old, c in cells if (old, c) in small.quotes},
        links={(new, c): small.links[old, c] for new, old, c in cells if (old, c) in small.links},
    )
    return analyze_groups(large, by_column(large.arguments, small.grouping.by))


def main(name: str) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = psvgraph.write_report(enlarged(psvgraph.load(name)), folder)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_context(offline=True).new_page()
        start = time.perf_counter()
        page.goto(report.as_uri())
        opened = time.perf_counter()
        page.click("nav .search")
        page.fill("[name=q]", "the")
        page.locator("mark.hit").first.wait_for()
        searched = time.perf_counter() - opened
        print(f"{report.stat().st_size / 1e6:.1f} MB, open in {opened - start:.1f} s, first search in {searched:.1f} s")


if __name__ == "__main__":
    main(sys.argv[1])
