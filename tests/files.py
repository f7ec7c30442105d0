"""What is in the files that a command wrote."""

import zipfile


def contents(folder):
    """The text of every file below a folder, by its path from there. That of a Word or Excel file is all its parts."""
    return {file.relative_to(folder).as_posix(): _text(file) for file in folder.rglob("*") if file.is_file()}


def _text(file):
    if not zipfile.is_zipfile(file):
        return file.read_text(encoding="utf-8", errors="replace")
    with zipfile.ZipFile(file) as archive:
        return b"".join(map(archive.read, archive.namelist())).decode(errors="replace")
