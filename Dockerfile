FROM node:24-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends make
WORKDIR /source
COPY . .
RUN make dist && npm pack --ignore-scripts --pack-destination /

FROM node:24-slim
RUN --mount=from=build,target=/build npm install --global /build/dawat-*.tgz && npm cache clean --force
USER node
ENV HOST=0.0.0.0
EXPOSE 3000
ENTRYPOINT ["dawat"]
CMD ["start"]
