"""The server's side of the phone app."""
