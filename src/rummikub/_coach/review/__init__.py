"""What there is to say about a finished game."""
