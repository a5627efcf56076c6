"""Tables, queries and connections. The same code serves SQLite and Postgres."""
