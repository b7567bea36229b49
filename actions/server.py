"""The action server of `messmate serve` and `messmate chat`, which only their Rasa may call."""

import hmac
import socket

from rasa_sdk.endpoint import create_app
from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse

from messmate.runtime.child import finish_loading


def serve(listener: socket.socket, secret: str) -> None:
    app = create_app("actions", cors_origins=None)
    app.config.update(KEEP_ALIVE_TIMEOUT=3600, MOTD=False)

    @app.on_request
    async def admit(request: Request) -> HTTPResponse | None:
        if hmac.compare_digest((request.token or "").encode(errors="replace"), secret.encode()):
            return None
        return response.json({"error": "Only this bot's Rasa server may call."}, status=401)

    finish_loading()
    app.run(sock=listener, access_log=False)
