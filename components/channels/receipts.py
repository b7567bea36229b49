"""Which deliveries have been taken, so that a repeated one is not answered again."""

import hashlib
import time

import sqlalchemy as sql

from messmate.conversation.archive import Archive, ConversationSettings

_KEPT_SECONDS = 3 * 24 * 3600  # both platforms give a delivery up within a day
_CREATE = (
    "CREATE TABLE IF NOT EXISTS messmate_receipts (digest TEXT PRIMARY KEY, at BIGINT NOT NULL)",
    "CREATE INDEX IF NOT EXISTS messmate_receipts_at ON messmate_receipts (at)",
)
_EXPIRE = sql.text("DELETE FROM messmate_receipts WHERE at < :before")
_TAKE = sql.text("INSERT INTO messmate_receipts VALUES (:digest, :at) ON CONFLICT DO NOTHING")


class Receipts(Archive):
    """Kept beside the conversations, so they outlive a restart and all replicas share them."""

    def __init__(self, settings: ConversationSettings) -> None:
        super().__init__(settings)
        with self._connection() as connection:
            if connection.dialect.name == "postgresql":  # where IF NOT EXISTS can race
                connection.exec_driver_sql("SELECT pg_advisory_xact_lock(1)")
            for statement in _CREATE:
                connection.exec_driver_sql(statement)

    def take(self, key: str) -> bool:
        """True for the first caller with this key, and for no other."""
        now, digest = int(time.time()), hashlib.sha256(key.encode()).hexdigest()[:32]
        with self._connection() as connection:
            connection.execute(_EXPIRE, {"before": now - _KEPT_SECONDS})
            return bool(connection.execute(_TAKE, {"digest": digest, "at": now}).rowcount)
