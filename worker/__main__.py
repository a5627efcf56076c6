"""The Procfile's worker: the job loop, with an arq worker to wake it."""

from gomoku_async.cli.worker import worker

worker()
