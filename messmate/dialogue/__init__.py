"""What each turn learns, and the scripted replies that stories call for."""
