"""The exact search, tidy moves and their steps."""
