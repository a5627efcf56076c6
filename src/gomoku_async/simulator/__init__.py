"""Seeded players that exercise a running server over HTTP, and a checker of what it told them."""
