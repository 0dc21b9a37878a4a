"""Computers that play as people do: one small play after another, some of them overlooked."""
