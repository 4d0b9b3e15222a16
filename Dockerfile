FROM node:24-trixie-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates make
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /

FROM node:24-trixie-slim
# For backup and restore. pg_dump refuses a newer server, so this follows docker-compose.yml
# and render.yaml.
ARG POSTGRES_MAJOR=18
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates postgresql-common \
  && (apt-get install --simulate postgresql-client-$POSTGRES_MAJOR >/dev/null 2>&1 \
    || /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y) \
  && apt-get install -y --no-install-recommends postgresql-client-$POSTGRES_MAJOR \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=build,target=/build npm install --global /build/dawat-*.tgz && npm cache clean --force
RUN install -d -o node -g node -m 700 /data /data/backups
COPY --chmod=755 deploy/entrypoint.sh /usr/local/bin/

WORKDIR /home/node
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# It runs the server as the user node.
ENTRYPOINT ["entrypoint.sh"]
CMD ["start"]
