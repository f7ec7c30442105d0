"""The functions behind `psvgraph report` and `export`."""

import os
from pathlib import Path

from psvgraph.domain import Analysis
from psvgraph.report.exports.formats import FORMATS
from psvgraph.stages.findings.stage import analyze_groups
from psvgraph.support import InputError, write_file


def write_report(analysis: Analysis, folder: str | os.PathLike[str]) -> Path:
    """Write `report.html` and `result.json` into a folder, and return the path of the first."""
    from psvgraph.report.page import render_report

    if analysis.compared != "concepts":  # The page is about the stored scores.
        analysis = analyze_groups(analysis, analysis.grouping, analysis.method)
    export(analysis, Path(folder, "result.json"))
    return write_file(Path(folder, "report.html"), render_report(analysis))


def export(analysis: Analysis, file: str | os.PathLike[str], format: str | None = None) -> Path:
    """Write csv, json, npz or graphml, or the agreement graph as svg or png. The default is the file's ending."""
    format = (format or Path(file).suffix.removeprefix(".")).lower()
    if format not in FORMATS:
        raise InputError(f"psvgraph cannot export {format or str(file)!r}. Give --format one of: {', '.join(FORMATS)}.")
    return write_file(Path(file), FORMATS[format](analysis))
