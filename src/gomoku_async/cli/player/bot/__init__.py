"""`gomoku bot`: a Gomocup engine on one side, the API on the other."""
