# shellcheck shell=bash
# A clean Debian booted under systemd, in a network namespace with no route out. Its one way to the
# world is a proxy that admits Debian's mirror and npm's registry. DNS, the certificate authority
# and Node's download site are stand-ins on its loopback.

ADDRESS=198.51.100.2
PROXY=198.51.100.1
MIRROR=${MIRROR:-http://deb.debian.org/debian}
REGISTRY=$(npm config get registry)
NET=dawat-$$
WORK=$(mktemp -d /tmp/dawat-installer.XXXXXX)
ROOT=$WORK/root
helpers=()
machine=''

in_net() { ip netns exec "$NET" "$@"; }

helper() {
  "$@" &>>"$WORK/helpers.log" &
  helpers+=($!)
}

wait_for() {
  for _ in {1..120}; do
    "$@" &>/dev/null && return
    sleep 1
  done
  "$@"
}

# As cloud-init runs a script: as root, with no HOME.
on_server() {
  nsenter --target "$(pgrep --parent "$machine" --exact systemd)" --all env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin \
    http_proxy=http://$PROXY:8888 https_proxy=http://$PROXY:8888 no_proxy=127.0.0.1 \
    npm_config_registry="$REGISTRY" pnpm_config_network_concurrency=8 \
    NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt \
    NODE_URL=http://127.0.0.1:8000 "$@"
}

make_root() {
  nice debootstrap --variant=minbase --include=systemd-sysv,dbus,ca-certificates "$1" "$ROOT" "$MIRROR" \
    >"$WORK/debootstrap.log"
  echo 'nameserver 127.0.0.1' >"$ROOT/etc/resolv.conf"
  # A registry behind a company's proxy needs the authorities that this machine was given.
  cp -r /usr/local/share/ca-certificates "$ROOT/usr/local/share/"
  chroot "$ROOT" update-ca-certificates &>/dev/null
}

make_network() {
  ip netns add "$NET"
  ip link add "$NET" type veth peer eth0 netns "$NET"
  ip address add $PROXY/30 dev "$NET"
  ip link set "$NET" up
  in_net ip address add $ADDRESS/30 dev eth0
  in_net ip link set eth0 up
  in_net ip link set lo up

  printf '%s\n' "$MIRROR" "$REGISTRY" | sed -E 's|.*//([^/:]+).*|^\1$|' >"$WORK/admitted"
  printf '%s\n' "Listen $PROXY" 'Port 8888' 'MaxClients 200' "Filter \"$WORK/admitted\"" \
    'FilterDefaultDeny Yes' 'LogLevel Notice' >"$WORK/tinyproxy.conf"
  helper tinyproxy -d -c "$WORK/tinyproxy.conf"
  helper ip netns exec "$NET" dnsmasq --keep-in-foreground --conf-file=/dev/null --pid-file --no-resolv \
    --no-hosts --bind-interfaces --listen-address 127.0.0.1 --local=/#/ --address=/example/sslip.io/$ADDRESS
}

# Caddy is pointed at pebble before it is even installed.
start_pebble() {
  openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=pebble -addext subjectAltName=IP:127.0.0.1 \
    -keyout "$WORK/pebble.key" -out "$ROOT/etc/pebble.crt" 2>/dev/null
  cat >"$WORK/pebble.json" <<END
{ "pebble": { "listenAddress": "127.0.0.1:14000", "managementListenAddress": "127.0.0.1:15000",
  "certificate": "$ROOT/etc/pebble.crt", "privateKey": "$WORK/pebble.key", "httpPort": 80, "tlsPort": 443 } }
END
  helper ip netns exec "$NET" env PEBBLE_VA_NOSLEEP=1 PEBBLE_WFE_NONCEREJECT=0 \
    pebble -config "$WORK/pebble.json" -dnsserver 127.0.0.1:53
  wait_for in_net curl -sf --noproxy '*' --cacert "$ROOT/etc/pebble.crt" -o "$WORK/authority.crt" \
    https://127.0.0.1:15000/roots/0
  install -D -m 644 /dev/stdin "$ROOT/etc/systemd/system/caddy.service.d/pebble.conf" <<END
[Service]
Environment="CADDY_OPTIONS=acme_ca https://127.0.0.1:14000/dir" SSL_CERT_FILE=/etc/pebble.crt
END
}

# NODE_DIR, or else this machine's Node, laid out as nodejs.org lays out its own.
serve_node() {
  local site=$WORK/node file parts=(.)
  file=node-$(node -p 'process.platform + "-" + process.arch').tar.gz
  [[ ${NODE_DIR:-} ]] || parts=(./bin/node ./bin/npm ./bin/npx ./lib/node_modules/npm)
  mkdir "$site"
  nice tar -c -I 'gzip -1' -f "$site/$file" -C "${NODE_DIR:-$(node -p 'process.execPath + "/../.."' | xargs realpath -m)}" "${parts[@]}"
  (cd "$site" && sha256sum "$file" >SHASUMS256.txt)
  helper ip netns exec "$NET" python3 -m http.server --bind 127.0.0.1 --directory "$site" 8000
}

boot() {
  local options=(--boot --directory "$ROOT" --machine "$NET" --register no --console pipe
    --resolv-conf off --link-journal no --network-namespace-path "/run/netns/$NET")
  [[ -d /run/systemd/system ]] || options+=(--keep-unit)
  SYSTEMD_NSPAWN_UNIFIED_HIERARCHY=1 nice systemd-nspawn "${options[@]}" &>>"$WORK/boot.log" </dev/null &
  machine=$!
  wait_for on_server systemctl is-active --quiet multi-user.target
}

shut_down() {
  [[ ! $machine ]] || { kill "$machine" && wait "$machine"; } || true
  machine=''
}

take_down() {
  local status=$?
  shut_down
  kill "${helpers[@]}" 2>/dev/null || true
  ip netns delete "$NET" || true
  if ((status == 0)); then rm -rf --one-file-system "$WORK"; else echo "Failed. The server and its logs are in $WORK."; fi
}
