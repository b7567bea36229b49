"""Who may reach the bot, and how much they may send."""

import ipaddress

import pydantic

from messmate.settings import Settings


class ServerSettings(Settings):
    section = "server"

    token: pydantic.SecretStr = pydantic.SecretStr("")  # needed to listen beyond loopback
    max_characters: pydantic.PositiveInt = 4000
    max_unanswered: pydantic.PositiveInt = 5  # messages of one sender
    action_timeout: pydantic.PositiveFloat = 25.0  # seconds until an action counts as failed
    debug: bool = False  # verbose logs, which then hold users' messages


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
