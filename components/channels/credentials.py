"""Reads credentials.yml, and never quotes a value in an error."""

from pathlib import Path
from typing import Any, TypeVar

import pydantic
from rasa.core.channels import BUILTIN_CHANNELS
from rasa.core.channels.channel import InputChannel
from rasa.shared.exceptions import RasaException
from rasa.shared.utils.common import class_from_module_path
from rasa.shared.utils.io import read_yaml as read_rasa_yaml
from ruamel.yaml import YAMLError

from messmate.errors import MessmateError
from messmate.files import read_text, read_yaml

C = TypeVar("C", bound="Credentials")

# Rasa's own connectors of these names have no limits, and make a whole group one user.
_OURS = {
    "rest": "rest.RestChannel",
    "slack": "slack.SlackChannel",
    "telegram": "telegram.TelegramChannel",
    "web": "web.WebChannel",
}


class Credentials(pydantic.BaseModel):
    class Config:
        extra = "forbid"
        anystr_strip_whitespace = True
        min_anystr_length = 1

    @classmethod
    def read(cls: type[C], channel: str, values: Any) -> C:
        given = values.items() if isinstance(values, dict) else ()
        try:
            return cls(**{str(name): value for name, value in given if value not in (None, "")})
        except pydantic.ValidationError as error:
            problem = error.errors()[-1]  # a misspelled name comes after the one that it misses
            raise MessmateError(
                f"credentials.yml, {channel}, {problem['loc'][0]}: {problem['msg']}; "
                f"correct it as docs/{channel}.md shows (it takes {', '.join(cls.__fields__)})."
            ) from None


def load_channels(path: Path) -> list[InputChannel]:
    """The channels that `path` names. Nothing is contacted until the server starts."""
    if not isinstance(read_yaml(path) or {}, dict):
        raise MessmateError(f"{path} must name one channel a line, such as `rest:`; mend it.")
    try:
        entries = read_rasa_yaml(read_text(path))  # which fills in ${VARIABLE}
    except RasaException as error:
        unset = str(error).rpartition("variables: ")[2].strip("'[].")
        raise MessmateError(f"{path} uses {unset}, which is not set; export it.") from None
    except (YAMLError, UnicodeError):
        raise MessmateError(
            f"{path} holds a stray ! or backslash; quote that value, or take it out."
        ) from None
    channels: dict[str, InputChannel] = {}
    for key, values in entries.items():
        if key == "rasa":  # `rasa init` writes this for Rasa Enterprise
            continue
        channel = _class_of(str(key), path).from_credentials(values)
        if channels.setdefault(channel.name(), channel) is not channel:
            raise MessmateError(f"{path} names the {channel.name()} channel twice; keep one.")
    return list(channels.values())


def _class_of(key: str, path: Path) -> type[InputChannel]:
    if key in _OURS:
        return class_from_module_path(f"{__package__}.{_OURS[key]}")
    try:
        return BUILTIN_CHANNELS.get(key) or class_from_module_path(key)
    except (ImportError, AttributeError, RasaException):
        raise MessmateError(
            f"{path} names an unknown channel, {key.partition(':')[0]}; write one of "
            f"{', '.join(_OURS)} or a class's path, and indent its credentials under it."
        ) from None
