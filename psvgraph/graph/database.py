"""An open database."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self

import neo4j

from psvgraph.graph import failures, queries
from psvgraph.graph.values import plain
from psvgraph.support import DatabaseError

Rows = list[dict[str, Any]]
# `Graph.write` for a draft, which nobody sees yet, or `Transaction.run` for changes that must show all at once.
Write = Callable[..., Rows]


class Transaction:
    """Queries that are stored together or not at all."""

    def __init__(self, transaction: neo4j.Transaction) -> None:
        self._transaction = transaction

    def run(self, name: str, /, **parameters: Any) -> Rows:
        """Run `cypher/NAME.cypher`."""
        return _run(self._transaction, queries.load(name).text, parameters)


class Graph:
    """One Neo4j database. Threads can share it, and closing it closes the driver.

    `write` and `transaction` take turns with those of every other command, so never use one inside a transaction.
    """

    def __init__(self, driver: neo4j.Driver, database: str | None = None, *, managed: bool = False) -> None:
        self._driver = driver
        self._database = database
        self._managed = managed
        self._bookmarks = neo4j.GraphDatabase.bookmark_manager()  # On a cluster, reads see our writes.

    def read(self, name: str, /, **parameters: Any) -> Rows:
        """Run `cypher/NAME.cypher` in a read transaction, which is retried if it fails by chance."""
        with self._session(write=False) as session:
            return session.execute_read(_run, queries.load(name).text, parameters)

    def write(self, name: str, /, **parameters: Any) -> Rows:
        """Run `cypher/NAME.cypher` in a write transaction, which is retried if it fails by chance."""
        with self._session(write=True) as session:
            return session.execute_write(_run_in_turn, queries.load(name).text, parameters)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """One write transaction: committed at the end of the block, rolled back if the block raises."""
        with self._session(write=True) as session, session.begin_transaction() as transaction:
            _wait_for_turn(transaction)
            yield Transaction(transaction)

    def query(self, cypher: str, parameters: Mapping[str, Any] | None = None, write: bool = False) -> Rows:
        """Run Cypher of your own, read-only unless `write` is set. The rows hold only JSON's types."""
        if not cypher.strip():
            raise DatabaseError("The query is empty. Try: MATCH (issue:Issue) RETURN issue.name")
        with self._session(write) as session:
            try:
                result = session.run(cypher, dict(parameters or {}))
            except (OverflowError, TypeError, ValueError) as error:
                raise DatabaseError(f"Neo4j cannot take this query or a parameter of it: {error}") from error
            return [plain(dict(record)) for record in result]

    def close(self) -> None:
        self._driver.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @contextmanager
    def _session(self, write: bool) -> Iterator[neo4j.Session]:
        with (
            failures.explained(self._managed),
            self._driver.session(
                database=self._database,
                default_access_mode=neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS,
                bookmark_manager=self._bookmarks,
                notifications_min_severity=neo4j.NotificationMinimumSeverity.OFF,
                fetch_size=-1,
            ) as session,
        ):
            yield session


def _run(transaction: neo4j.Transaction | neo4j.ManagedTransaction, text: str, values: dict[str, Any]) -> Rows:
    return [dict(zip(record.keys(), record, strict=True)) for record in transaction.run(text, values)]


def _run_in_turn(transaction: neo4j.ManagedTransaction, text: str, values: dict[str, Any]) -> Rows:
    _wait_for_turn(transaction)
    return _run(transaction, text, values)


def _wait_for_turn(transaction: neo4j.Transaction | neo4j.ManagedTransaction) -> None:
    """Issues share concepts. Side by side, two writes could deadlock, or one delete what the other has begun to use."""
    _run(transaction, queries.load("pipeline/conceptnet/lock").text, {})
