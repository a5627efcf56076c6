"""A tournament as a state machine: entrants, pairings and standings. Pure."""
