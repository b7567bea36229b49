from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import requests


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"message": "hi"}', 400, '"sender" is missing'),
        (b'{"sender": "a"}', 400, '"message" is missing'),
        (b'{"sender": 7, "message": "hi"}', 400, '"sender" must be text'),
        (b'{"sender": "a", "message": ["hi"]}', 400, '"message" must be text'),
        (b'{"sender": "a", "message": "\\ud800"}', 400, '"message" must be text'),
        (b'{"sender": "a\\nb", "message": "hi"}', 400, "one line"),
        (b'{"sender": "a", ', 400, "not valid JSON"),
        (b"\xff\xfe\xfa", 400, "not valid JSON"),
        (b"[]", 400, "JSON object"),
        (b'{"sender": "a", "message": "' + b"a" * 4001 + b'"}', 413, "4,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_requests_are_refused_by_name(server, body, status, cause):
    reply = requests.post(f"{server.url}/webhooks/rest/webhook", data=body, timeout=30)
    assert reply.status_code == status and cause in reply.json()["error"]


@pytest.mark.parametrize("header", ["Origin", "X-Forwarded-For"])
def test_a_web_page_or_a_proxy_needs_a_token(server, header):
    reply = requests.post(
        f"{server.url}/webhooks/rest/webhook",
        json={"sender": "a", "message": "hi"},
        headers={header: "elsewhere.example"},
        timeout=30,
    )
    assert reply.status_code == 403


def test_the_longest_message_is_still_learned_from(server):
    ana = server.person()
    ending = "I'm allergic to sesame."
    ana.say(("The weather was fine. " * 200)[: 4000 - len(ending) - 2] + ". " + ending)
    assert ana.stances()["self", "sesame"] == "avoid"


def test_a_flood_from_one_sender_is_refused_but_a_patient_one_never_is(server):
    ana = server.person()
    with ThreadPoolExecutor(30) as pool:
        replies = pool.map(lambda _: server.post(sender=ana.name, message="I like tea"), range(30))
        statuses = [reply.status_code for reply in replies]
    assert set(statuses) == {200, 429} and statuses.count(200) >= 5
    assert ana.say(*["hello"] * 10)


def test_a_caller_cannot_pose_as_a_user_of_another_channel(server):
    reply = server.post(sender="telegram:4711", message="I love figs", input_channel="telegram")
    assert reply.json()[0]["recipient_id"] == "telegram:4711"
    users = server.cli("profile", "list").splitlines()
    assert "rest:telegram:4711" in users and "telegram:4711" not in users


def test_nothing_listens_beyond_loopback_and_the_action_server_takes_no_callers(server):
    listening = {
        connection.laddr
        for child in psutil.Process(server.process.pid).children()
        for connection in child.net_connections()
        if connection.status == psutil.CONN_LISTEN
    }
    assert {address.ip for address in listening} == {"127.0.0.1"}
    (private,) = {address.port for address in listening} - {server.port}
    assert (
        requests.post(f"http://127.0.0.1:{private}/webhook", json={}, timeout=9).status_code == 401
    )
    assert requests.get(f"{server.url}/conversations/rest:a/tracker", timeout=9).status_code == 404


def test_explain_shows_every_candidate_with_its_scores(server):
    reply = server.post(sender="explainer", message="I love hiking", explain=True).json()
    ranking = reply[-1]["custom"]["ranking"]
    assert ranking[0]["text"] == reply[-2]["text"] and len({one["source"] for one in ranking}) > 1
    ratios = [one["final"] / (one["base"] * one["mrf"]) for one in ranking[:5]]
    assert ratios == pytest.approx([ratios[0]] * len(ratios))
