# Adds Postgres, its backups, Redis and a worker to compose.yaml. See docs/operators/docker.md.

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 20m, max-file: "5" }

x-environment: &environment
  DATABASE_URL: postgres://gomoku:${POSTGRES_PASSWORD:?put a random POSTGRES_PASSWORD in the file .env}@postgres/gomoku
  REDIS_URL: redis://redis:6379
  GOMOKU_SECRET: ${GOMOKU_SECRET:?put a random GOMOKU_SECRET in the file .env}

x-after-migrating: &after-migrating
  migrate: { condition: service_completed_successfully }
  redis: { condition: service_started }

services:
  web:
    environment: *environment
    depends_on: *after-migrating

  worker:
    extends: { file: compose.yaml, service: web }
    command: gomoku worker
    environment: *environment
    depends_on: *after-migrating
    # It has no port. `gomoku doctor` checks its heartbeat.
    healthcheck: { disable: true }

  migrate:
    extends: { file: compose.yaml, service: web }
    command: gomoku migrate
    restart: "no"
    environment: *environment
    depends_on:
      postgres: { condition: service_healthy }
    healthcheck: { disable: true }

  postgres:
    <<: *service
    # Debian's release is named because a newer one may sort text differently, which spoils indexes.
    image: &postgres docker.io/library/postgres:15-bookworm
    environment:
      POSTGRES_USER: gomoku
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # By TCP, which the image keeps closed until it has set the database up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, gomoku]
      interval: 5s
      start_period: 60s

  backup:
    <<: *service
    image: *postgres
    command: [sh, -c, "chmod 700 .; while true; do sh /back-up-postgres; sleep 3600; done"]
    working_dir: /backups
    environment:
      PGHOST: postgres
      PGUSER: gomoku
      PGPASSWORD: ${POSTGRES_PASSWORD}
    volumes: [./deploy/back-up-postgres:/back-up-postgres:ro, backups:/backups]
    depends_on: *after-migrating
    # A container's first process ignores the gentler signals, unless it handles them.
    stop_signal: SIGKILL
    healthcheck:
      test: find /backups -name 'daily-*.dump' -mmin -1560 | grep .
      start_period: 10m

  redis:
    <<: *service
    image: docker.io/library/redis:7
    # Nothing in it needs to last.
    command: [redis-server, --save, ""]

volumes:
  backups:
  postgres:
