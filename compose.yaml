# The embedded mode behind Caddy. See docs/operators/docker.md.
#   echo DOMAIN=gomoku.example.org >> .env && docker compose up -d
name: gomoku

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 20m, max-file: "5" }

services:
  web:
    <<: *service
    build: .
    # Any other setting goes in this file.
    env_file: [{ path: .env, required: false }]
    environment:
      GOMOKU_PUBLIC_URL: https://${DOMAIN:?put DOMAIN=your.domain in the file .env}
      GOMOKU_PROXY_HOPS: "1"
      # Caddy and the volume depend on these two, so .env may not change them.
      PORT: "8000"
      GOMOKU_DATA_DIR: /var/lib/gomoku-async
    volumes: [data:/var/lib/gomoku-async]
    stop_grace_period: 15s
    # Each open socket is a file.
    ulimits: { nofile: 65536 }
    cap_drop: [ALL]
    security_opt: [no-new-privileges]

  caddy:
    <<: *service
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN:?put DOMAIN=your.domain in the file .env}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: [./deploy/Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    # So that `gomoku doctor` reaches it, even where a firewall keeps containers from the machine's own ports.
    networks:
      default:
        aliases: ["${DOMAIN}"]

volumes:
  data:
  certificates:
