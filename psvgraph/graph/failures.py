"""The driver's errors, as one DatabaseError that says what to do."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from neo4j import exceptions

from psvgraph.graph.server import settings
from psvgraph.support import DatabaseError

# The driver would log each retry to standard error, ahead of the one message that matters.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


@contextmanager
def explained(managed: bool) -> Iterator[None]:
    """`managed` says whether psvgraph runs the server, which decides what the user can do."""
    try:
        yield
    except (exceptions.Neo4jError, exceptions.DriverError) as error:
        raise _explain(error, managed) from error


def unreachable(managed: bool) -> str:
    if managed:
        return (
            "The connection to Neo4j was lost. Run the command again, which starts the server if it has "
            f"stopped. Its logs are in {settings.folder() / 'logs'}."
        )
    return (
        "Could not reach Neo4j at NEO4J_URI, or lost the connection. Check that the server runs and that "
        "NEO4J_URI has its Bolt port and the right scheme (such as bolt://localhost:7687, or neo4j+s:// for "
        "an encrypted one). Or unset NEO4J_URI, and psvgraph runs a server of its own."
    )


def needs_restart(error: BaseException | None) -> bool:
    """After one write that did not reach its disk, Neo4j refuses everything, even once there is room again."""
    if not isinstance(error, exceptions.Neo4jError) or isinstance(error, exceptions.ClientError):
        return False
    return _kind(error) in ("TransactionLogError", "DatabaseUnavailable") or "needs to be restarted" in str(error)


def _kind(error: exceptions.Neo4jError) -> str:
    return (error.code or "").rpartition(".")[2]


def _explain(error: exceptions.Neo4jError | exceptions.DriverError, managed: bool) -> DatabaseError:
    if isinstance(error, exceptions.ConfigurationError):
        return DatabaseError(f"psvgraph needs Neo4j 5.26 or later, and cannot use this server: {error}")
    if isinstance(error, exceptions.DriverError):
        return DatabaseError(unreachable(managed))
    if needs_restart(error):
        return DatabaseError(_out_of_order(managed))
    match _kind(error):
        case "Unauthorized" | "AuthenticationRateLimit" if managed:
            advice = "If you changed the password, write the new one into that file."
            return DatabaseError(f"Neo4j refused the password in {settings.password_file()}.", advice)
        case "Unauthorized" | "AuthenticationRateLimit":
            advice = "Check NEO4J_USERNAME and NEO4J_PASSWORD."
            return DatabaseError("Neo4j refused the user name or the password.", advice)
        case "DatabaseNotFound":
            advice = "Check NEO4J_DATABASE, or unset it to use the default one."
            return DatabaseError("The server has no such database.", advice)
        case "AccessMode":
            advice = "Add {write} to allow it."
            return DatabaseError("This query writes, and queries are read-only unless you ask.", advice)
        case "ParameterMissing":
            return DatabaseError(f"{error.message}.", "Give each with {parameters} KEY=VALUE.")
    if isinstance(error, exceptions.ClientError):
        return DatabaseError(f"Neo4j refused the query: {error.message}")
    return DatabaseError(f"Neo4j could not finish the query: {error.message}\nTry again, or look at the server's logs.")


def _out_of_order(managed: bool) -> str:
    if managed:
        return (
            "Neo4j cannot use its database, most likely because the disk is full. Free some space on the disk of "
            f"{settings.folder()} and run the command again, which restarts it. Its logs are in that folder too."
        )
    return (
        "The server at NEO4J_URI cannot use its database just now. Check its free disk space and its logs, "
        "restart it if it does not recover, and run the command again."
    )
