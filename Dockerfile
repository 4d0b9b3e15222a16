FROM node:24-trixie-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates make
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /

FROM node:24-trixie-slim
# For backup and restore. pg_dump refuses a newer server, so this follows docker-compose.yml.
ARG POSTGRES_MAJOR=18
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates postgresql-common \
  && /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y \
  && apt-get install -y --no-install-recommends postgresql-client-$POSTGRES_MAJOR \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=build,target=/build npm install --global /build/dawat-*.tgz && npm cache clean --force

USER node
WORKDIR /home/node
ENV HOST=0.0.0.0 PORT=3000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["dawat"]
CMD ["start"]
