"""The search, compiled by Numba. Importing a module here compiles it, or loads it from the cache."""
