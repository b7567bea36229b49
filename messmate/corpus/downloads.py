"""Fetches the thesis's corpora from their publishers."""

import hashlib
import shutil
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

import requests
from tqdm import tqdm

from messmate import paths
from messmate.corpus.readers import Dialogue, read_dialogues
from messmate.errors import MessmateError

_TIMEOUT_S = 30
_LARGEST_BYTES = 1 << 30


@dataclass(frozen=True)
class Publication:
    credit: str
    licence: str
    url: str
    sha256: str
    files: tuple[str, ...]  # those of the archive that hold its dialogues


PUBLICATIONS = {
    "empathetic-dialogues": Publication(
        "EmpatheticDialogues (Rashkin et al. 2019)",
        "CC BY-NC 4.0: non-commercial use only, with credit",
        "https://dl.fbaipublicfiles.com/parlai/empatheticdialogues/empatheticdialogues.tar.gz",
        "56f234d77b7dd1f005fd365bb17769cfe346c3c84295b69bc069c8ccb83be03d",
        ("train.csv", "valid.csv", "test.csv"),
    ),
    "persona-chat": Publication(
        "Persona-Chat (Zhang et al. 2018)",
        "CC BY 4.0: any use, with credit",
        "http://parl.ai/downloads/personachat/personachat.tgz",
        "507cf8641d333240654798870ea584d854ab5261071c5e3521c20d8fa41d5622",
        # The archive repeats each dialogue under several kinds of persona.
        ("train_self_original.txt", "valid_self_original.txt", "test_self_original.txt"),
    ),
}


def download_dialogues(publication: Publication) -> list[Dialogue]:
    with tempfile.TemporaryDirectory(dir=paths.cache()) as folder:
        archive = Path(folder) / "download"
        if _fetch(publication.url, archive) != publication.sha256:
            raise MessmateError(
                f"{publication.url} does not match its published SHA-256, so nothing was added; "
                "try again, or get the files from the publisher and add their folder."
            )
        with tarfile.open(archive) as members:
            for member in members:
                name = Path(member.name).name
                if name in publication.files and (content := members.extractfile(member)):
                    with (Path(folder) / name).open("wb") as file:
                        shutil.copyfileobj(content, file)
        return read_dialogues(Path(folder))


def _fetch(url: str, target: Path) -> str:
    """Saves `url` and returns its SHA-256."""
    total = hashlib.sha256()
    try:
        with requests.get(url, stream=True, timeout=_TIMEOUT_S) as response:
            response.raise_for_status()
            size = int(response.headers.get("Content-Length", 0)) or None
            bar = tqdm(desc="Downloading", total=size, unit="B", unit_scale=True)
            with bar, target.open("wb") as file:
                for block in response.iter_content(1 << 16):
                    total.update(block)
                    bar.update(file.write(block))
                    if file.tell() > _LARGEST_BYTES:
                        break
    except requests.RequestException as error:
        cause = "no connection" if error.response is None else f"HTTP {error.response.status_code}"
        raise MessmateError(
            f"Cannot download {url} ({cause}); try again, or fetch it yourself, unpack it and "
            "add the folder."
        ) from error
    return total.hexdigest()
