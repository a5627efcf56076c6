"""The players' commands. They reach a server only through the client."""
