"""Dialogue corpora: reading, adding and searching them."""
