"""The lock store: in memory, or in Redis when the setting locks.url names one.

Rasa's Redis store reads, changes and writes its tickets in separate steps, so two servers can
draw the same one; a dead server's ticket blocks for a minute; and waiters look once a second.
"""

from contextlib import AbstractAsyncContextManager
from typing import Any

from rasa.core.lock_store import LockStore
from rasa.utils.endpoints import EndpointConfig

from messmate.runtime.locks import LockSettings, open_locks


class TurnLockStore(LockStore):
    def __init__(self, endpoint_config: EndpointConfig) -> None:
        self._locks = open_locks(LockSettings.load())

    def lock(self, conversation_id: str, *_: Any, **__: Any) -> AbstractAsyncContextManager[None]:
        return self._locks.holding(conversation_id)
