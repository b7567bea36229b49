"""What the bot knows before any conversation, read from the files in knowledge/."""
