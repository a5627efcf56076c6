"""The commands of someone who runs a server."""
