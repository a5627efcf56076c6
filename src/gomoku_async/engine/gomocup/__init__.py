"""The Gomocup protocol, by which Piskvork and tournament managers talk to an engine."""
