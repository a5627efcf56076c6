"""Live updates: the hub in each web process, presence, and the Redis bridge between processes."""
