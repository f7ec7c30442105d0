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
from psvgraph.domain import Column, Roster, StanceTable, Vectors
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.stages.stakeholders.groups import by_column

SIZE = 10_000


def enlarged(small: psvgraph.Analysis) -> psvgraph.Analysis:
    rows = np.arange(SIZE) % len(small.arguments)
    arguments = tuple(replace(small.arguments[old], id=f"copy {new}", author=None) for new, old in enumerate(rows))
    debate = replace(small.debate, arguments=arguments, not_english=())
    roster = Roster.of(debate)

    def longer(column: Column) -> Column:
        quotes = {new: column.quotes[old] for new, old in enumerate(rows.tolist()) if old in column.quotes}
        return Column(column.psv[rows], column.counted[rows], quotes)

    def repeated(table: StanceTable) -> StanceTable:
        return StanceTable(arguments, roster.voices, table.perspectives, tuple(map(longer, table.columns)))

    links = {(new, c): link for (old, c), link in small.links.items() for new in range(old, SIZE, len(small.arguments))}
    large = Vectors(debate, roster, repeated(small.table), repeated(small.point_table), links, small.record)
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
