"""The web server: rooms, sockets, storage and the built page."""
