import importlib.util
import os
import subprocess
import sys

import pytest

from messmate import paths


@pytest.fixture
def train(require):
    """Runs a module in this Python if it has PyTorch, or else in TRAIN_PYTHON."""
    python = sys.executable if importlib.util.find_spec("torch") else os.environ.get("TRAIN_PYTHON")
    require(python, "PyTorch is not installed, and TRAIN_PYTHON names no Python that has it")
    return lambda *arguments: subprocess.run(
        [python, "-m", *map(str, arguments)],
        cwd=paths.stock_bot(),
        capture_output=True,
        text=True,
    )
