# Settings come from .env beside this file; see docs/settings.md. POSTGRES_PASSWORD is required.
x-dawat: &dawat
  build: .
  image: dawat
  restart: unless-stopped
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    DATABASE_URL: postgres://dawat:${POSTGRES_PASSWORD:?Set it in .env, in letters and digits}@postgres/dawat
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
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
    command: worker

volumes:
  database:
