"""Load and fault benchmarks for the server: `python -m benchmarks.hosting --help`."""
