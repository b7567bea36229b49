"""Each `open_locks` here stands for one server: it shares nothing with another but Redis."""

import asyncio
import os
import subprocess
import sys

import pytest

from messmate.errors import MessmateError
from messmate.runtime.locks import LockSettings, open_locks
from tests.support.databases import PASSWORD

COUNT = """
import asyncio, sys
from pathlib import Path
from messmate.runtime.locks import LockSettings, open_locks

async def add(locks, file):
    async with locks.holding("rest:ana"):
        count = int(file.read_text())
        await asyncio.sleep(0.002)
        file.write_text(str(count + 1))

async def main():
    locks = open_locks(LockSettings.load())
    await asyncio.gather(*(add(locks, Path(sys.argv[1])) for _ in range(20)))

print(flush=True)
input()
asyncio.run(main())
"""
HOLD = """
import asyncio
from messmate.runtime.locks import LockSettings, open_locks

async def main():
    async with open_locks(LockSettings.load()).holding("rest:ana"):
        print(flush=True)
        await asyncio.sleep(600)

asyncio.run(main())
"""


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, 45))  # less than Rasa's minute-long ticket


def program(source, env, *arguments):
    command = [sys.executable, "-c", source, *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(command, env={**os.environ, **env}, **pipes)


@pytest.fixture
def server(redis_server):
    return lambda **changes: open_locks(LockSettings(url=redis_server.url, **changes))


async def take(locks, taken, name="next", conversation="rest:ana"):
    async with locks.holding(conversation):
        taken.append(name)


async def until(look):
    while not look():
        await asyncio.sleep(0.01)


def test_processes_that_race_never_hold_it_together(redis_server, tmp_path):
    file = tmp_path / "count"
    file.write_text("0")
    racers = [program(COUNT, redis_server.environment, file) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        os.write(racer.stdin.fileno(), b"\n")
    assert [racer.wait(120) for racer in racers] == [0, 0, 0]
    assert file.read_text() == "60" and redis_server.tickets() == 0


def test_servers_are_served_in_the_order_that_they_came(server, redis_server):
    async def queue_up():
        servers, taken, waiting = [server(), server()], [], []
        async with server().holding("rest:ana"):
            for place in range(6):
                waiting.append(asyncio.create_task(take(servers[place % 2], taken, place)))
                await until(lambda: redis_server.tickets() == len(waiting) + 1)
            await take(servers[0], taken, "ben", "rest:ben")
        await asyncio.gather(*waiting)
        return taken

    assert run(queue_up()) == ["ben", *range(6)]


def test_a_killed_servers_ticket_lapses(server, redis_server):
    holder = program(HOLD, {**redis_server.environment, "MESSMATE_LOCKS_LEASE_SECONDS": "2"})

    async def outwait():
        taken = []
        waiting = asyncio.create_task(take(server(), taken))
        await asyncio.sleep(3)  # longer than the lease, which a living server renews
        assert not taken
        holder.kill()
        await waiting
        return taken

    try:
        holder.stdout.readline()
        assert run(outwait()) == ["next"]
    finally:
        holder.kill()
        holder.wait()


def test_a_turn_that_fails_or_gives_up_leaves_no_ticket(server, redis_server):
    async def fail():
        async with server().holding("rest:ana"):
            waiting = asyncio.create_task(take(server(), []))
            await until(lambda: redis_server.tickets() == 2)
            waiting.cancel()
            await asyncio.wait([waiting])
            raise KeyError

    with pytest.raises(KeyError):
        run(fail())
    assert redis_server.tickets() == 0


async def overlap(locks):
    """The most turns of one conversation that ran at once."""
    inside, most = [], []

    async def turn():
        async with locks.holding("rest:ana"):
            inside.append(1)
            await asyncio.sleep(0.01)
            most.append(len(inside))
            inside.pop()

    await asyncio.gather(*(turn() for _ in range(4)))
    return max(most)


def test_without_a_url_one_process_still_takes_turns():
    assert run(overlap(open_locks(LockSettings()))) == 1


@pytest.mark.parametrize("outage", ["stopped", "frozen"])
def test_turns_go_on_without_redis_and_use_it_once_it_is_back(server, redis_server, caplog, outage):
    async def live_through():
        locks = server(lease_seconds=0.5, timeout=0.5)
        await take(locks, [])
        with getattr(redis_server, outage)():
            assert await overlap(locks) == 1
        await asyncio.sleep(1.1)
        async with locks.holding("rest:ana"):
            return redis_server.tickets()

    assert run(live_through()) == 1
    assert "locks.url" in caplog.text and PASSWORD not in caplog.text


def test_a_restart_of_redis_between_turns_goes_unnoticed(server, redis_server, caplog):
    async def restart():
        locks = server()
        await take(locks, [])
        with redis_server.stopped():
            pass
        async with locks.holding("rest:ana"):
            return redis_server.tickets()

    assert run(restart()) == 1 and "locks.url" not in caplog.text


@pytest.mark.parametrize("url", ["localhost:6379", "redis://:se#cret@localhost"])
def test_a_bad_address_is_named_and_not_quoted(url):
    with pytest.raises(MessmateError, match=r"locks\.url is no Redis address") as raised:
        open_locks(LockSettings(url=url))
    assert url not in str(raised.value)
