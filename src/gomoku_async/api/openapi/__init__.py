"""The OpenAPI document, derived from the routes, and the page that shows it."""
