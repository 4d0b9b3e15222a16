packages:
  - apps/*
  - packages/*
  - migrations
  - scripts

saveExact: true

allowBuilds:
  esbuild: false

# Versions that more than one package uses. Those marked are the last that run on Node 20.
catalog:
  "@fastify/swagger-ui": 6.1.5
  "@types/pg": 8.23.1
  "@types/react": 19.3.4
  "@types/react-dom": 19.3.0
  env-paths: 4.0.0
  kysely: 0.28.21 # Node 20
  pg: 8.23.1
  pino: 10.4.0
  react: 19.3.1
  react-dom: 19.3.1
  typebox: 1.4.9

packageExtensions:
  # It imports TypeScript's JavaScript API without declaring it.
  kysely-codegen:
    dependencies:
      typescript: 5.9.3
