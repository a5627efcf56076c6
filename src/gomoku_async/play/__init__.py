"""A match as a state machine: seats, clocks, offers and plans. Pure: the time is always passed in."""
