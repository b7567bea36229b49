"""Rasa SDK adapters."""

import os

# `rasa run actions` would listen on every interface, and it trusts whoever calls.
os.environ.setdefault("SANIC_HOST", "127.0.0.1")
