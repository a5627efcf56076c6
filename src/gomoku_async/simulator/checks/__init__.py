"""Checks a history against the service's promises. Nothing here asks the server anything."""
