"""Web Push: where a notification may go, and getting it there."""
