"""The strongest level."""
