"""The thesis's way to read tastes, kept as a baseline."""

from messmate.language.analysis import Analysis, Line, Mention
from messmate.language.reading import Sentence, Stance, merged
from messmate.language.settings import LanguageSettings
from messmate.language.tastes import TasteWriter

_VERBS: dict[str, Stance] = {
    **dict.fromkeys(["like", "love", "enjoy"], "like"),
    **dict.fromkeys(["hate", "dislike"], "dislike"),
}


class ThesisRule:
    """Reads "I (really) like X" and "I hate X"; failing those, a sentence's sentiment."""

    def __init__(self, tastes: TasteWriter, settings: LanguageSettings) -> None:
        self._tastes = tastes
        self._settings = settings

    def write(self, analysis: Analysis) -> None:
        found = []
        for line, sentence in zip(analysis.lines, analysis.sentences, strict=True):
            for mention in line.mentions:
                stance = _stated(line, mention) or self._felt(sentence)
                found += self._tastes.preferences(line, mention, stance)
        analysis.result.preferences = merged(found)

    def _felt(self, sentence: Sentence) -> Stance:
        subjective = sentence.subjectivity >= self._settings.thesis_subjectivity
        if not subjective or abs(sentence.sentiment) < self._settings.thesis_sentiment:
            return "mentioned"
        return "like" if sentence.sentiment > 0 else "dislike"


def _stated(line: Line, mention: Mention) -> Stance | None:
    verb = mention.start - 1
    subject = verb - 1 - (line.text(verb - 1) == "really")
    return _VERBS.get(line.text(verb)) if line.text(subject) == "i" else None
