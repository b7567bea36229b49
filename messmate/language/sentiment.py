"""VADER's sentiment and TextBlob's subjectivity."""

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from messmate.language.reading import Sentence


class Sentiment:
    def __init__(self) -> None:
        self._vader = SentimentIntensityAnalyzer()

    def score(self, sentence: Sentence) -> None:
        # TextBlob imports all of NLTK, which takes seconds: only those who score pay for it.
        from textblob.en import subjectivity

        text = sentence.text.replace("’", "'")
        sentence.sentiment = self._vader.polarity_scores(text)["compound"]
        sentence.subjectivity = subjectivity(text)

    def valence(self, word: str) -> float:
        """VADER's rating of one word, from -4 to 4."""
        return self._vader.lexicon.get(word, 0.0)
