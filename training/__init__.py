"""Self-play, and the fitting of the engine's weights to it. docs/engine.md has the commands."""
