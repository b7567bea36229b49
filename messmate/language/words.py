"""Splits a message into words in a standard spelling, each tied to the characters typed."""

import re
import unicodedata
from dataclasses import dataclass

from messmate.knowledge.concepts import fold
from messmate.language.names import singulars
from messmate.language.spelling import Speller

_APOSTROPHES = "'’‘ʼ`´′"
_LETTER = r"(?:[^\W_]|[\u0300-\u036f\u00ad\u200b])"
_TOKEN = re.compile(
    rf"""
    (?P<word>
        # A space typed for the apostrophe
        (?:(?:do|ca|does|did|is|are|wo|was|have|would|could|should)n[ ]t
            | i[ ](?:m|ve) | (?:it|that|s?he)[ ]s)\b
        | {_LETTER}+ (?:
            (?: [{_APOSTROPHES}]
                | [ ][{_APOSTROPHES}][ ](?=(?:[tsmd]|re|ve|ll)\b)  # don ' t
                | [ ](?=n[{_APOSTROPHES}]t\b)  # do n't
                | (?<=\d)[.:](?=\d)
            ) {_LETTER}+
        )*
    )
    | (?P<stop> [.!?…]+ (?:[ ][.!?…]+)* )
    | (?P<dash> (?<!\w)-+ | -+(?!\w) | --+ | [–—] | [\r\n]+ )
    | (?P<mark> <3 | [:;]-?[()](?!\w) | \S )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_CLITICS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
_BASES = {
    "am": "be",
    "is": "be",
    "are": "be",
    "been": "be",
    "'s": "be",
    "has": "have",
    "does": "do",
    "goes": "go",
}
_TITLES = frozenset(["dr", "mr", "mrs", "ms", "st", "vs", "mt"])
_STRESSED = frozenset(["love", "loves", "hate", "hates", "adore"])
_SILENT = frozenset(f'{_APOSTROPHES}"“”«»*_~-‐‑\ufe0f')
_SILENT_CATEGORIES = frozenset(["Cf", "Cc", "Cs", "Sk", "Mn"])  # joiners, skin tones, controls


@dataclass(frozen=True, slots=True)
class Word:
    text: str  # lower case, contractions spelt out, typos mended
    start: int
    end: int
    capital: bool = False

    @property
    def forms(self) -> frozenset[str]:
        """What a pattern may call it. A past tense is not among them: it states no taste."""
        return frozenset([self.text, _BASES.get(self.text, self.text), *singulars(self.text)])


class Normaliser:
    def __init__(self, spellings: dict[str, str], speller: Speller) -> None:
        self._spellings = spellings
        self._speller = speller

    def split(self, text: str) -> list[Word]:
        words: list[Word] = []
        shouted = text.isupper()
        for match in _TOKEN.finditer(text):
            capital = match[0][0].isupper() and not shouted
            for part in self._parts(match, words[-1].text if words else "."):
                if match["mark"] and words and words[-1].text == part:  # "😍😍😍" says it once
                    continue
                if part in _STRESSED and words and words[-1].text == part:  # "I love love love"
                    continue
                words.append(Word(part, match.start(), match.end(), capital))
                capital = False
        return words

    def _parts(self, match: re.Match[str], previous: str) -> list[str]:
        typed = match[0]
        if match["word"]:
            pieces = re.split(f"[{_APOSTROPHES}]", re.sub("[ \u00ad\u200b]", "", typed))
            word = "'".join(filter(None, map(fold, pieces)))
            maybe_name = typed.istitle() and previous not in (".", "?")
            return self._spell(word, maybe_name)
        if match["stop"]:
            if previous in _TITLES or previous in ".?":
                return []
            return ["?" if "?" in typed else "," if typed.count(".") > 1 or "…" in typed else "."]
        if match["dash"]:
            return [] if previous in ".?,:" else [","]
        if typed in _SILENT or unicodedata.category(typed[0]) in _SILENT_CATEGORIES:
            return []
        return self._spellings.get(typed, unicodedata.normalize("NFKC", typed)).split()

    def _spell(self, word: str, maybe_name: bool) -> list[str]:
        if word in self._spellings:
            return self._spellings[word].split()
        for clitic, full in (*_CLITICS.items(), ("'s", "'s")):
            if word.endswith(clitic) and word != clitic:
                return [*self._spell(word[: -len(clitic)], maybe_name), full]
        word = self._speller.correct(word.replace("'", ""), maybe_name)
        return self._spellings.get(word, word).split()
