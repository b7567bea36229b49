"""What a conversation is made of: its state, its turns, its wording and its archive."""
