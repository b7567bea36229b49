"""A conversation: what each turn learns, and the scripted replies."""
