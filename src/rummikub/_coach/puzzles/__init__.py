"""Puzzles: lay the whole rack."""
