"""Web push and webhooks: what to say, when, and how it is sent."""
