"""The database. Its functions take a connection, and `Database` runs them off the event loop."""
