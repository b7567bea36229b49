"""Copied into .venv by set-up, so that the stock `rasa` commands are private and quiet too."""

import os
import warnings

os.environ.setdefault("RASA_TELEMETRY_ENABLED", "false")
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("SQLALCHEMY_SILENCE_UBER_WARNING", "1")

_show = warnings.showwarning


def _show_unless_a_dependency_is_dated(message, category, filename, *rest, **named):
    # A filter would not last: Sanic switches deprecation warnings on when it is imported.
    dated = issubclass(category, DeprecationWarning) or "pkg_resources" in str(message)
    if not (dated and "site-packages" in filename):
        _show(message, category, filename, *rest, **named)


warnings.showwarning = _show_unless_a_dependency_is_dated
