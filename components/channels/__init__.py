"""The ways in: one channel a file. Each names its senders `channel:person`."""
