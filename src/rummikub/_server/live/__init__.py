"""Rooms in use: their sockets, timers and computers."""
