"""The compiled rollouts. Importing a module of this package may load Numba."""
