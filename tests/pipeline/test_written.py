"""The list of written files."""

from psvgraph.pipeline import written
from psvgraph.pipeline.written import Written


def test_the_files_of_two_issues_swap_folders_and_stay_on_the_list(tmp_path, monkeypatch):
    monkeypatch.setenv("PSVGRAPH_HOME", str(tmp_path / "home"))
    for name, file in (("a", "report.html"), ("a", "a.md"), ("b", "report.html")):
        written.write(Written(str(tmp_path / name / file), (name,), "md"), name.encode())
    written.move({tmp_path / "a": tmp_path / "b", tmp_path / "b": tmp_path / "a"}, {"a", "b"})
    found = {path.relative_to(tmp_path).as_posix(): path.read_text() for path in tmp_path.glob("[ab]/*")}
    assert found == {"b/report.html": "a", "b/a.md": "a", "a/report.html": "b"}
    assert [file.is_untouched() for file in written.about({"a"})] == [True, True]
