"""Rasa adapters: NLU components, policies, the tracker store and channels."""
