#!/bin/sh
# The image's entry point. A host may mount DATA_DIR as root's, so the server takes it over before
# it gives root up. Other commands stay root, to reach a backup in a folder of the host's.
set -eu

case $(id -u):${1:-} in
  0:start | 0:api | 0:worker | 0:migrate)
    mkdir -p "$DATA_DIR"
    chown -R node:node "$DATA_DIR"
    HOME=/home/node exec setpriv --reuid node --regid node --init-groups --no-new-privs dawat "$@"
    ;;
esac
exec dawat "$@"
