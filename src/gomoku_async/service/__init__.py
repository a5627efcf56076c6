"""Use cases, a module per noun. Every change to a match goes through `changes`."""
