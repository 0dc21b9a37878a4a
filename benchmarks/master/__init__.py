"""Fitting the master's evaluator, and testing the result."""
