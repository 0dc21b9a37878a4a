"""The compiled search. Importing any module of this package loads Numba."""
