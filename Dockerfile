# The server, with its search compiled. compose.yaml runs it, and docs/operators/docker.md explains both.
FROM docker.io/library/python:3.11-slim-bookworm

RUN useradd --uid 1000 --create-home gomoku \
    && install -d -o gomoku -g gomoku -m 700 /var/lib/gomoku-async /var/cache/gomoku \
    && python3 -m venv /opt/gomoku
ENV PATH=/opt/gomoku/bin:$PATH PYTHONUNBUFFERED=1

# The libraries come first, so that a change to the code doesn't install them again.
COPY requirements.txt /src/
RUN grep -vxF . /src/requirements.txt > /src/libraries.txt && pip install --no-cache-dir -r /src/libraries.txt
COPY . /src
RUN pip install --no-cache-dir --no-deps /src

USER gomoku
WORKDIR /home/gomoku
# The image may run on another kind of processor than the one that built it.
ENV NUMBA_CPU_NAME=generic NUMBA_CACHE_DIR=/var/cache/gomoku
RUN python -m gomoku_async.engine.cache

# The data folder is then /var/lib/gomoku-async. Setting GOMOKU_DATA_DIR instead would tell the server
# that its disk lasts, even on a platform that wipes it.
ENV XDG_CONFIG_HOME=/var/lib PORT=8000
EXPOSE 8000
# The start may include a backup and a migration.
HEALTHCHECK --start-period=10m CMD ["python", "-c", \
    "import os, urllib.request as u; u.build_opener(u.ProxyHandler({})).open(f'http://127.0.0.1:{os.environ[\"PORT\"]}/readyz')"]
CMD ["gomoku", "serve", "--host", "0.0.0.0"]
