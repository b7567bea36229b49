import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from components.channels.receipts import Receipts
from messmate.conversation.archive import ConversationSettings
from tests.support.databases import postgres_server  # noqa: F401


@pytest.fixture(params=["sqlite", "postgres"])
def settings(request):
    if request.param == "sqlite":
        return ConversationSettings()
    return ConversationSettings(url=request.getfixturevalue("postgres_server").url)


def test_of_replicas_that_start_together_one_takes_each_delivery(settings):
    def replica(_):
        receipts = Receipts(settings)
        return [key for key in range(20) if receipts.take(str(key))]

    with ThreadPoolExecutor(4) as pool:
        taken = [key for keys in pool.map(replica, range(4)) for key in keys]
    assert sorted(taken) == list(range(20))


def test_a_receipt_lasts_beyond_the_last_retry_and_then_goes(settings, monkeypatch):
    receipts, now, taken = Receipts(settings), time.time(), []
    for days in (0, 2, 4):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * 24 * 3600)
        taken.append(receipts.take("once"))
    assert taken == [True, False, True]
