"""Measures the computer player. docs/engine.md has the commands and the results."""
