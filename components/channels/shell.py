"""The channel of `messmate chat`, open only to the process that started the server."""

from .rest import RestChannel


class ShellChannel(RestChannel):
    def __init__(self, token: str) -> None:
        self._token = token

    @classmethod
    def name(cls) -> str:
        return "shell"

    def token(self) -> str:
        return self._token
