"""Where conversations wait between turns: SQLite in MESSMATE_HOME, or a shared database."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pydantic
import sqlalchemy as sql
from filelock import FileLock

from messmate import paths
from messmate.errors import MessmateError
from messmate.settings import Settings

FORMAT = 1
Events = list[dict[str, Any]]

_schema = sql.MetaData()
_conversations = sql.Table(
    "messmate_conversations",
    _schema,
    sql.Column("sender", sql.Text, primary_key=True),
    sql.Column("person", sql.Text, nullable=False, index=True),
    sql.Column("events", sql.Text, nullable=False),
)
_format = sql.Table("messmate_format", _schema, sql.Column("version", sql.Integer, nullable=False))
_SAVE = sql.text(
    "INSERT INTO messmate_conversations (sender, person, events) VALUES (:sender, :person, :events)"
    " ON CONFLICT (sender) DO UPDATE SET person = excluded.person, events = excluded.events"
)
_LOAD = sql.text("SELECT events FROM messmate_conversations WHERE sender = :sender")


class ConversationSettings(Settings):
    section = "conversations"

    url: pydantic.SecretStr = pydantic.SecretStr("")  # postgresql://…; without it, SQLite
    kept_turns: pydantic.PositiveInt = 4  # also the longest story that can be followed


class Archive:
    """A row a conversation, rewritten each turn, so that a long chat costs no more than a short."""

    def __init__(self, settings: ConversationSettings) -> None:
        self._engine = _engine(settings.url.get_secret_value())
        with self._connection() as connection:
            # Servers that start together must not both create the tables.
            sqlite = self._engine.name == "sqlite"
            lock = "BEGIN IMMEDIATE" if sqlite else "SELECT pg_advisory_xact_lock(1)"
            connection.exec_driver_sql(lock)
            _schema.create_all(connection)
            version = connection.execute(sql.select(_format.c.version)).scalar()
            if version is None:
                connection.execute(_format.insert(), {"version": FORMAT})
            elif version > FORMAT:
                raise MessmateError(
                    f"The conversation store {self._engine.url!r} has format {version}, and this "
                    f"Messmate reads format {FORMAT}; upgrade Messmate."
                )

    def load(self, sender: str) -> Events | None:
        with self._connection() as connection:
            events = connection.execute(_LOAD, {"sender": sender}).scalar()
        return None if events is None else json.loads(events)

    def save(self, sender: str, user: str, events: Events) -> None:
        with self._connection() as connection:
            connection.execute(
                _SAVE, {"sender": sender, "person": user, "events": json.dumps(events)}
            )

    def senders(self) -> list[str]:
        with self._connection() as connection:
            return list(connection.execute(sql.select(_conversations.c.sender)).scalars())

    def of_user(self, user: str) -> Events:
        query = sql.select(_conversations.c.events).where(_conversations.c.person == user)
        with self._connection() as connection:
            rows = list(connection.execute(query).scalars())
        return [event for row in rows for event in json.loads(row)]

    def erase(self, user: str) -> bool:
        with self._connection() as connection:
            gone = connection.execute(
                _conversations.delete().where(_conversations.c.person == user)
            ).rowcount
        if self._engine.name == "sqlite":
            self._scrub()
        return bool(gone)

    def close(self) -> None:
        self._engine.dispose()

    def _scrub(self) -> None:
        """Earlier versions of a row linger in the file's gaps and in the write-ahead log."""
        with self._connection() as connection:
            connection.exec_driver_sql("VACUUM")
            busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        if busy:
            raise MessmateError("The conversation store is busy, so traces remain; erase again.")

    @contextmanager
    def _connection(self) -> Iterator[sql.engine.Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except sql.exc.DBAPIError as error:
            cause = " ".join(str(error.orig).split())
            raise MessmateError(
                f"Cannot use the conversation store {self._engine.url!r} ({cause}); "
                "start it, or correct the setting conversations.url."
            ) from error


def erase_conversations(user: str) -> bool:
    """For a process that keeps no archive open."""
    with closing(Archive(ConversationSettings.load())) as archive:
        return archive.erase(user)


def _engine(url: str) -> sql.engine.Engine:
    if url:
        try:
            # The driver runs on Rasa's event loop, and would wait minutes for a lost host.
            patience = {"connect_timeout": 2, "tcp_user_timeout": 5000}
            return sql.create_engine(
                url, future=True, pool_pre_ping=True, hide_parameters=True, connect_args=patience
            )
        except sql.exc.ArgumentError as error:
            raise MessmateError(
                "The setting conversations.url is no database address; write postgresql://…"
            ) from error
    path = paths.home() / "conversations.db"
    engine = sql.create_engine(
        sql.engine.URL.create("sqlite", database=str(path)),
        future=True,
        hide_parameters=True,
        poolclass=sql.pool.QueuePool,
        connect_args={"timeout": 20, "check_same_thread": False},
    )

    @sql.event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        # SQLite refuses a second switch to WAL at once, whatever the timeout.
        with FileLock(path.with_suffix(".lock")):
            for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "secure_delete=ON"):
                connection.execute(f"PRAGMA {pragma}")

    return engine
