"""Gomoku, played slowly."""
