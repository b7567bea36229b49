"""Local stand-ins for Slack and Telegram, with the documented limits of the methods we call."""

import hmac
import itertools
import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import requests

from tests.support.servers import free_port

_numbers = itertools.count(1000)


def number():
    return next(_numbers)


def eventually(look, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Platform:
    def __init__(self):
        self.calls = []  # (method, fields) of all that were accepted
        self.faults = []  # "throttle" or "refuse", for the next messages posted
        self.open = threading.Event()  # while clear, no message is taken
        self.open.set()
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        platform = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                fields = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                status, headers, body = platform.answer(self.path, self.headers, fields)
                self.send_response(status)
                for name, value in {"Content-Type": "application/json", **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(json.dumps(body).encode())

            def log_message(self, *_):
                pass

        self._http = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()

    def called(self, method, **having):
        return [
            fields
            for name, fields in self.calls
            if name == method and having.items() <= fields.items()
        ]

    def _fault(self):
        self.open.wait(60)
        return self.faults.pop(0) if self.faults else None


class Telegram(Platform):
    ID, USERNAME = 424242, "MessmateBot"
    TOKEN = f"{ID}:made-up-telegram-token"

    def credentials(self, bot_url):
        return {
            "access_token": self.TOKEN,
            "verify": self.USERNAME,
            "webhook_url": f"{bot_url}/webhooks/telegram/webhook",
            "api_url": self.url,
        }

    def answer(self, path, headers, fields):
        def error(code, description, **more):
            return code, {}, {"ok": False, "error_code": code, "description": description, **more}

        token, method = path.removeprefix("/bot").split("/")
        me = {"id": self.ID, "is_bot": True, "first_name": "Messmate", "username": self.USERNAME}
        result = me if method == "getMe" else True
        if token != self.TOKEN:
            return error(401, "Unauthorized")
        if method == "setWebhook" and not re.fullmatch(r"[\w-]{1,256}", fields["secret_token"]):
            return error(400, "Bad Request: secret token contains unallowed characters")
        if method == "sendMessage":
            if (fault := self._fault()) == "throttle":
                return error(429, "Too Many Requests: retry after 1", parameters={"retry_after": 1})
            if fault:
                return error(403, "Forbidden: bot was blocked by the user")
            if not 0 < units(fields["text"].strip()) <= 4096:
                return error(400, "Bad Request: message is too long")
            if any(len(key["callback_data"].encode()) > 64 for key in self.buttons(fields)):
                return error(400, "Bad Request: BUTTON_DATA_INVALID")
            fields["message_id"] = number()
            result = {"message_id": fields["message_id"], "from": me, "text": fields["text"]}
        self.calls.append((method, fields))
        return 200, {}, {"ok": True, "result": result}

    @staticmethod
    def buttons(message):
        rows = message.get("reply_markup", {}).get("inline_keyboard", [])
        return [key for row in rows for key in row]

    @staticmethod
    def message(person, text=None, group=None, **more):
        return {
            "message_id": number(),
            "date": int(time.time()),
            "from": {"id": person, "is_bot": False, "first_name": "A"},
            "chat": {"id": group or person, "type": "supergroup" if group else "private"},
            **({"text": text} if text else {}),
            **more,
        }

    def deliver(self, secret=None, **update):
        hook = self.called("setWebhook")[-1]
        header = hook["secret_token"] if secret is None else secret
        return requests.post(
            hook["url"],
            json={"update_id": number(), **update},
            headers={"X-Telegram-Bot-Api-Secret-Token": header} if header else {},
            timeout=60,
        )

    def replies(self, **update):
        """What the bot sends before it acknowledges `update`."""
        before = len(self.called("sendMessage"))
        assert self.deliver(**update).status_code == 200
        return self.called("sendMessage")[before:]

    def say(self, person, text, group=None, **more):
        return self.replies(message=self.message(person, text, group, **more))

    def press(self, person, sent, title):
        data = next(key["callback_data"] for key in self.buttons(sent) if key["text"] == title)
        group = sent["chat_id"] if sent["chat_id"] < 0 else None
        message = self.message(person, sent["text"], group, message_id=sent["message_id"])
        query = {"id": str(number()), "from": message["from"], "data": data, "chat_instance": "1"}
        message["from"] = {"id": self.ID, "is_bot": True, "first_name": "Messmate"}
        return self.replies(callback_query={**query, "message": message})


class Slack(Platform):
    ID, TOKEN, SECRET = "U0MESSMATE", "made-up-slack-token", "made-up-signing-secret"

    def credentials(self, bot_url):
        self.webhook = f"{bot_url}/webhooks/slack/webhook"
        return {"slack_token": self.TOKEN, "slack_signing_secret": self.SECRET, "api_url": self.url}

    def answer(self, path, headers, fields):
        method = path.removeprefix("/")
        if headers["Authorization"] != f"Bearer {self.TOKEN}":
            return 200, {}, {"ok": False, "error": "invalid_auth"}
        if method == "chat.postMessage":
            if (fault := self._fault()) == "throttle":
                return 429, {"Retry-After": "1"}, {"ok": False, "error": "ratelimited"}
            if fault:
                return 200, {}, {"ok": False, "error": "not_in_channel"}
            sections = [one["text"]["text"] for one in fields.get("blocks", []) if "text" in one]
            if any(not 0 < units(text) <= 3000 for text in sections):
                return 200, {}, {"ok": False, "error": "invalid_blocks"}
            fields["ts"] = self.ts()
        self.calls.append((method, fields))
        return 200, {}, {"ok": True, "user_id": self.ID, "ts": fields.get("ts")}

    @staticmethod
    def ts():
        return f"{int(time.time())}.{number():06}"

    def event(self, person, text, channel=None, **more):
        place = {"channel": channel or f"D{person}", "channel_type": "channel" if channel else "im"}
        return {"type": "message", "user": person, "text": text, "ts": self.ts(), **place, **more}

    def mention(self, person, text, channel, **more):
        """The two events of one post."""
        message = self.event(person, f"<@{self.ID}> {text}", channel, **more)
        mention = {name: value for name, value in message.items() if name != "channel_type"}
        return [message, {**mention, "type": "app_mention"}]

    def signed(self, body, kind="application/json", secret=SECRET, age=0, headers=None):
        stamp = str(int(time.time()) - age)
        digest = hmac.new(secret.encode(), f"v0:{stamp}:{body}".encode(), "sha256").hexdigest()
        signature = {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={digest}"}
        sent = {"Content-Type": kind, **signature, **(headers or {})}
        return requests.post(self.webhook, data=body.encode(), headers=sent, timeout=60)

    def deliver(self, event, retry=0, **signing):
        body = {"type": "event_callback", "event_id": f"Ev{number()}", "event": event}
        if retry:
            again = {"X-Slack-Retry-Num": str(retry), "X-Slack-Retry-Reason": "http_timeout"}
            signing["headers"] = again
        return self.signed(json.dumps(body, ensure_ascii=False), **signing)

    def posts(self, channel):
        return self.called("chat.postMessage", channel=channel)

    def press(self, person, sent, title):
        block = sent["blocks"][-1]
        button = next(one for one in block["elements"] if one["text"]["text"] == title)
        payload = {
            "type": "block_actions",
            "user": {"id": person},
            "channel": {"id": sent["channel"]},
            "message": {
                key: sent[key] for key in ("ts", "text", "blocks", "thread_ts") if key in sent
            },
            "actions": [{**button, "block_id": block["block_id"], "action_ts": self.ts()}],
        }
        form = urlencode({"payload": json.dumps(payload)})
        return self.signed(form, "application/x-www-form-urlencoded")
