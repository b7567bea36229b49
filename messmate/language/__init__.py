"""Stage 1, understanding: text to concepts, sentiment, preferences and facts."""
