"""Stage 3, candidate replies: one generator a file."""
