# Two nodes on PostgreSQL, behind Caddy, which fetches its own certificate. Needs Docker Engine 27 or newer.
#   DOMAIN=example.org POSTGRES_PASSWORD=... docker compose -f deploy/compose.yaml up --detach
name: rummikub

x-node: &node
  build: ..
  restart: unless-stopped
  stop_grace_period: 20s
  depends_on:
    database: { condition: service_healthy }
  environment:
    RUMMIKUB_DATABASE: postgresql://rummikub@database/rummikub
    PGPASSWORD: ${POSTGRES_PASSWORD:?}
    RUMMIKUB_PUBLIC_URL: https://${DOMAIN:?}
    RUMMIKUB_TRUSTED_PROXY: 172.28.106.0/24,fd52:756d:6d69::/64

services:
  node-1: *node
  node-2: *node
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: rummikub
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rummikub]
      interval: 2s
      retries: 30
  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

networks:
  default:
    # Without it, Docker relays IPv6 visitors from one address of its own, and they all share one limit.
    enable_ipv6: true
    ipam:
      config: [{ subnet: 172.28.106.0/24 }, { subnet: "fd52:756d:6d69::/64" }]

volumes:
  games:
  certificates:
