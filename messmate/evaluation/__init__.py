"""Measures each part of Messmate."""
