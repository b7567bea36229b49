import json
import subprocess
import sys


def test_fifty_kills_lose_nothing_acknowledged_and_leave_no_half_turn(store, pytestconfig):
    command = [sys.executable, "-m", "tests.graph.killer", "50"]
    acknowledged = json.loads(subprocess.check_output(command, cwd=pytestconfig.rootpath))
    assert len(acknowledged) == 50
    for user, turns in acknowledged.items():
        profile = store.profile(user)
        assert int(profile.notes["turns"]) in (turns, turns + 1)
        assert len(profile.tastes) == 2 * int(profile.notes["turns"])
