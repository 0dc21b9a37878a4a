"""Game review and puzzles."""
