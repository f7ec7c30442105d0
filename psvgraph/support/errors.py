"""The errors that psvgraph raises. Each message gives the cause and what to do about it."""


class PsvgraphError(Exception):
    """The root of every error that psvgraph raises on purpose."""


class InputError(PsvgraphError, ValueError):
    """A file, a name or a setting cannot be used as it is."""


class DownloadError(PsvgraphError):
    """A model, Neo4j or ConceptNet could not be fetched, or arrived damaged."""


class DatabaseError(PsvgraphError):
    """Neo4j could not be started or reached, or it refused a query."""


class ChatError(PsvgraphError):
    """A chat model could not be reached, or left questions unanswered. The answers that it gave are kept."""
