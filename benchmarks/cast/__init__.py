"""Measures the cast of computers."""
