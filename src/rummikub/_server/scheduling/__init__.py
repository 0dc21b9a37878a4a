"""Divides the processor among clients, so that none can hold up another."""
