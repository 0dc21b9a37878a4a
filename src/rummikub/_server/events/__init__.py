"""An event as a value, and the pure functions that change and show it."""
