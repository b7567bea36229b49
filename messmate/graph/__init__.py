"""Stage 2, the knowledge graph: its stores, and what grows it."""
