release: gomoku migrate
web: gomoku serve --host 0.0.0.0
worker: python -m worker
