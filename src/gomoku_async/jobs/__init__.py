"""The job functions, and the loop that runs them. Every module here is imported to find them."""
