"""HTTP and the socket: thin handlers over the use cases."""
