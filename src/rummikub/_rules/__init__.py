"""Tiles, sets, turns, games and scores. Standard library only."""
