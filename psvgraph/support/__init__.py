"""What any layer may use: errors, paths, files, progress, downloads and plain statistics."""

from psvgraph.support.batches import ROWS, batches
from psvgraph.support.errors import ChatError, DatabaseError, DownloadError, InputError, PsvgraphError
from psvgraph.support.files import (
    File,
    as_paths,
    check_folder,
    default_folder,
    private_folder,
    safe_name,
    write_file,
    xml_text,
)
from psvgraph.support.messages import Note, note, notes_for
from psvgraph.support.progress import SILENT, Advance, Progress
from psvgraph.support.prose import FEW, abridged, as_tuple, count, first_few, listed, opening, without_asides
from psvgraph.support.scripts import word_count, words_in
from psvgraph.support.stamps import code_stamp
from psvgraph.support.version import __version__
