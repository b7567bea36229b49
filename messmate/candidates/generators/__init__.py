"""Each module here is a generator, and is found without being listed."""
