"""Rummikub: exact rules, an exact solver and computer players."""
