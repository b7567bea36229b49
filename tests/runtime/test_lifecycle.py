"""Starting, failing and stopping."""

import json
import shutil
import signal
import socket

import psutil
import pytest
import requests

from messmate import paths
from tests.support.servers import Person, Server, messmate


def one_line(done):
    assert done.returncode == 1 and done.stdout == ""
    return done.stderr.strip().splitlines()[-1]


def test_a_busy_port_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = messmate("serve", "--port", str(taken.getsockname()[1]))
    assert "is in use; choose another with --port" in one_line(done)


def test_it_will_not_listen_beyond_loopback_without_a_token():
    assert "MESSMATE_SERVER_TOKEN" in one_line(messmate("serve", "--host", "0.0.0.0"))


@pytest.mark.parametrize("command", [["recommend"], ["profile", "show"], ["profile", "delete"]])
def test_an_unknown_user_is_one_line(command):
    assert "no user 'rest:nobody'" in one_line(messmate(*command, "rest:nobody"))


def test_a_broken_knowledge_file_is_one_line(tmp_path):
    bot = tmp_path / "bot"
    shutil.copytree(paths.knowledge(), bot / "knowledge")
    shutil.copy(paths.bot() / "domain.yml", bot)
    (bot / "knowledge" / "concepts" / "mine.yml").write_text("flumbo: {is: [nothing known]}")
    done = messmate("prepare", env={"MESSMATE_BOT": str(bot)})
    assert "'flumbo' refers to 'nothing known'" in one_line(done)


def test_chat_knows_me_after_a_restart(home):
    """The tastes are told to a server, which then fails in each way, and is stopped."""
    env = {"MESSMATE_SERVER_TOKEN": "sesame", "MESSMATE_SERVER_ACTION_TIMEOUT": "3"}
    server = Server(home, env).start()
    try:
        assert server.post(sender="ana", message="hi").status_code == 401
        server.post = lambda **body: requests.post(
            f"{server.url}/webhooks/rest/webhook",
            json=body,
            headers={"Authorization": "Bearer sesame"},
            timeout=60,
        )
        ana = Person(server, "ana")
        ana.say("I love figs")
        children = psutil.Process(server.process.pid).children()
        (actions,) = [child for child in children if "actions.server" in child.cmdline()]

        actions.suspend()
        reply = ana.say("I love leeks. What's for dinner?")
        assert "went wrong" in reply and "leeks" not in reply
        assert "988" in ana.say("I want to kill myself")
        actions.kill()
        server.wait_until_ready()
        assert "figs" in ana.say("What do you know about me?")
        children = psutil.Process(server.process.pid).children()
    finally:
        server.process.send_signal(signal.SIGTERM)
    assert server.stop() == 0 and not any(child.is_running() for child in children)

    first = messmate("chat", "--user", "ana", input="I really love salmon\nI hate mushrooms\n")
    assert first.returncode == 0 and "favourite thing to eat" in first.stdout
    lines = "what should I make for dinner?\nno\n/stop\nI love liver\n"
    second = messmate("chat", "--user", "ana", input=lines)
    assert second.returncode == 0 and "Warning" not in first.stderr + second.stderr
    best = json.loads(messmate("recommend", "shell:ana", "--json").stdout)[0]
    ingredients = " ".join(best["ingredients"])
    assert best["title"] in second.stdout and "liver" not in second.stdout
    assert "salmon" in ingredients and "mushroom" not in ingredients
