"""How fast the service is, each figure beside its baseline. docs/performance.md has the method."""
