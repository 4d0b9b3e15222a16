# Dawat on Render; see docs/deploying.md.
services:
  - type: web
    name: dawat
    runtime: docker
    # The free plan sleeps, has no disk and blocks mail.
    plan: starter
    # The family chooses when to upgrade.
    autoDeployTrigger: "off"
    healthCheckPath: /healthz
    disk:
      name: dawat-backups
      mountPath: /data
      sizeGB: 2
    envVars:
      # Asked for: a few words of your own, with 12 letters or more.
      - key: SETUP_CODE
        sync: false
      - key: SECRET_KEY
        generateValue: true
      - key: DATABASE_URL
        fromDatabase:
          name: dawat-database
          property: connectionString
      - key: DATA_DIR
        value: /data
      # Requests come through Cloudflare, which names the visitor, and then Render's own network.
      - key: TRUST_PROXY
        value: 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 127.0.0.1
      - key: PROXY_HEADER
        value: CF-Connecting-IP

databases:
  - name: dawat-database
    plan: basic-256mb
    diskSizeGB: 1
    # No later than the Dockerfile's POSTGRES_MAJOR, or pg_dump refuses it.
    postgresMajorVersion: "18"
    # Closed to the internet.
    ipAllowList: []
