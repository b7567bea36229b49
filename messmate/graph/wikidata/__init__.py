"""Growing the graph from Wikidata: the client, the choice among hits, the bots, their queue."""
