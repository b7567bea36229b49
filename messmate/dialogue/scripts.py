"""What a scripted step returns. Which step runs when is up to the stories and rules in data/."""

from dataclasses import dataclass, field
from typing import Any

from messmate.conversation.wording import Line


@dataclass(frozen=True)
class Reply:
    lines: list[Line] = field(default_factory=list)
    slots: dict[str, Any] = field(default_factory=dict)
    cards: list[dict[str, Any]] = field(default_factory=list)  # recipes, for the web page
