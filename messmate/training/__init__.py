"""Training the ranker. Only this package needs the `train` extra."""
