# Settings come from .env beside this file; see docs/deploying.md.
name: dawat

x-dawat: &dawat
  build:
    context: .
    args:
      POSTGRES_MAJOR: ${POSTGRES_MAJOR:-18}
  restart: unless-stopped
  init: true
  user: node
  cap_drop: [ALL]
  # Held only by `run --user root`, whose restore writes a backup into node's folder.
  cap_add: [DAC_OVERRIDE]
  security_opt: [no-new-privileges:true]
  # A mail on the wire may take 30 s, and one that is cut off is sent twice.
  stop_grace_period: 60s
  logging: &logging
    driver: local # which rotates its files
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    PUBLIC_URL: ${PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
    DATABASE_URL: postgres://dawat:${POSTGRES_PASSWORD:?Set it in .env, in letters and digits}@postgres/dawat
    DATA_DIR: /data
    DAWAT_COMMAND: docker compose exec api dawat
    DATABASE_DISK: /database
    # Only the proxy below, or one on the host, can reach the API from this network.
    TRUST_PROXY: &subnet ${SUBNET:-172.29.84.0/24}
  volumes:
    # The automatic backups and the key for secrets, which every process must share.
    - data:/data
    # To measure its free space. Only PostgreSQL's user can open the data in it.
    - database:/database:ro
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:${POSTGRES_MAJOR:-18}
    restart: unless-stopped
    logging: *logging
    # By default an error's log quotes the statement and the row, with a guest's name or address.
    command: [postgres, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    environment:
      POSTGRES_USER: dawat
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dawat]
      interval: 2s
      retries: 30

  api:
    <<: *dawat
    command: api
    ports:
      - 127.0.0.1:3000:3000

  worker:
    <<: *dawat
    command: [worker, --healthz] # for the image's health check

  proxy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    logging: *logging
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      UPSTREAM: api:3000
    ports:
      - 80:80
      - 443:443
      - 443:443/udp
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - api

networks:
  default:
    ipam:
      config:
        - subnet: *subnet

volumes:
  data:
  database:
  certificates:
