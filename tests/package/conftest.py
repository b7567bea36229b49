"""The wheel, built from the working tree and installed where the clone cannot be imported."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, (done.stdout + done.stderr)[-4000:]
    return done.stdout


class Installation:
    """A new virtual environment that borrows this one's libraries, but not its Messmate."""

    def __init__(self, folder, requirement):
        call(sys.executable, "-m", "venv", "--without-pip", folder)
        self.bin = folder / "bin"
        pip = [sys.executable, "-m", "pip", "--python", self.bin / "python"]
        call(*pip, "install", "--no-deps", "--no-compile", requirement, env=self.env)
        (self.packages,) = folder.glob("lib/python*/site-packages")
        self.files = self.list_files()
        (self.packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        (self.bin / "rasa").write_text('#!/bin/sh\nexec python -m rasa "$@"\n')
        (self.bin / "rasa").chmod(0o755)

    @property
    def env(self):
        kept = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "MESSMATE_BOT")}
        path = f"{self.bin}{os.pathsep}{os.environ['PATH']}"
        return {**kept, "PATH": path, "RASA_TELEMETRY_ENABLED": "false"}

    def list_files(self):
        found = (path.relative_to(self.packages) for path in self.packages.glob("*/**/*"))
        return {
            str(path)
            for path in found
            if (self.packages / path).is_file() and "__pycache__" not in path.parts
        }

    def shell(self, script, cwd, **options):
        return call("bash", "-ec", script, cwd=cwd, env=self.env, **options)


@pytest.fixture(scope="session")
def repository(tmp_path_factory, require):
    """What a commit of the working tree would hold."""
    require(shutil.which("git") and (ROOT / ".git").exists(), "these tests need a git clone")
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", "--git-dir", folder / ".git", "--work-tree", ROOT]
    call("git", "init", "-q", folder)
    call(*git, "add", "-A", cwd=ROOT)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    call(*git, *author, "-c", "commit.gpgsign=false", "commit", "-qnm", "Snapshot", cwd=ROOT)
    call("git", "reset", "-q", "--hard", cwd=folder)
    return folder


@pytest.fixture(scope="session")
def installed(tmp_path_factory, repository):
    folder = tmp_path_factory.mktemp("installed")
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, repository)
    return Installation(folder / "venv", next(folder.glob("*.whl")))


@pytest.fixture
def installed_from_git(tmp_path, repository):
    return Installation(tmp_path / "venv", f"git+{repository.as_uri()}")
