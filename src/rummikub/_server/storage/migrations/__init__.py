"""Alembic migrations. They run at start, and a released one never changes."""
