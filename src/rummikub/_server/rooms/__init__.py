"""A room as a value, and the pure functions that change and show it. No I/O, and no clock."""
