"""The wire format. The client's types are generated from these models."""
