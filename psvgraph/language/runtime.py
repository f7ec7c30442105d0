"""Opens model files: graphs in ONNX Runtime, and their tokenizers."""

from pathlib import Path

import onnxruntime
from tokenizers import Tokenizer

from psvgraph.support import DownloadError

_ERRORS_ONLY = 3


def open_session(model: Path, threads: int = 0, provider: str = "CPUExecutionProvider") -> onnxruntime.InferenceSession:
    """`threads` is the number of threads for one run; 0 means one per core."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = _ERRORS_ONLY
    # Spinning threads would take the cores from Neo4j and from the other model.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(model, options, providers=[provider])
    except Exception as error:  # ONNX Runtime's errors have no common class.
        raise damaged(model) from error


def open_tokenizer(file: Path) -> Tokenizer:
    """A tokenizer that neither pads nor cuts, and reads "[SEP]" in a text as words."""
    try:
        tokenizer = Tokenizer.from_file(str(file))
    except Exception as error:  # `tokenizers` raises bare Exception.
        raise damaged(file) from error
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True
    return tokenizer


def damaged(file: Path) -> DownloadError:
    return DownloadError(f"The model file {file.resolve()} is damaged. Delete it and run the command again.")
