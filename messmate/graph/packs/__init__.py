"""Knowledge packs: published vocabularies, merged into the graph for breadth."""
