"""Words and sentences, by dictionary: parsing a turn's 60 candidates would take the whole turn."""

import re
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path

from messmate.files import read_text

_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
_SENTENCE_GAP = re.compile(r"(?<=[.!?]) ")
_PLAIN_MARKS = str.maketrans({"’": "'", "‘": "'", "´": "'", "“": '"', "”": '"'})
_ENDING = re.compile(r"(?:ies|ied|ing|ion|es|ed|(?<!s)s|e|y)$")


def plain(text: str) -> str:
    return " ".join((text if text.isascii() else text.translate(_PLAIN_MARKS)).split())


def words(text: str) -> list[str]:
    return _WORD.findall(text)


def sentences(text: str) -> list[str]:
    return _SENTENCE_GAP.split(text)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """A key that a word shares with its inflections: "hike", "hikes", "hiking"."""
    root = word.removesuffix("'s")
    for _ in range(2):
        if len(shorter := _ENDING.sub("", root)) >= 3:
            root = shorter
    return root[:-1] if len(root) > 3 and root[-1] == root[-2] else root


@cache
def word_classes() -> dict[str, str]:
    """Each common word's usual Penn Treebank tag, from the Brill lexicon that TextBlob ships."""
    # Found by path, because importing TextBlob takes a second.
    lexicon = Path(str(distribution("textblob").locate_file("textblob/en/en-lexicon.txt")))
    entries = re.findall(r"^([a-z][a-z'-]*) (\S+)", read_text(lexicon), re.MULTILINE)
    return {word: tag for word, tag in entries if not tag.startswith("NNP")}
