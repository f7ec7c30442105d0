"""What every command of these tests starts with, so that none pays for it again. Nothing here may start a thread."""

import gc

import psvgraph.api.backups
import psvgraph.api.corrections
import psvgraph.api.printing
import psvgraph.cli.main
import psvgraph.pipeline.removal
import psvgraph.pipeline.run
import psvgraph.report.page  # noqa: F401
from psvgraph.language.english.parser import load_parser
from psvgraph.stages.stance.local import local_model

load_parser()
local_model().reader()
gc.freeze()  # Or each command's first collection would copy all of this.
