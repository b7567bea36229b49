"""Stage 4, selection: the ranker and MRF-Chat."""
