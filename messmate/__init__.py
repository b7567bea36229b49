"""Messmate: an assistant that gets to know you, then helps you decide what to eat."""
