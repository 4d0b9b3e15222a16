#!/bin/bash
# Installs Dawat on a fresh Debian 12, Ubuntu 24.04 or later server. Fill in the three lines below,
# after the = and without quotes. Then paste this whole file as the new server's "user data".
#
#   SETUP_CODE  A few words of your own, with 12 letters or more. Dawat asks for them once.
#   DOMAIN      Such as wedding.example.com. Leave it empty if you have none.
#   SOURCE      The address of Dawat's git repository, or of its package (.tgz).

mapfile -t ANSWERS <<'END'
SETUP_CODE=change me
DOMAIN=
SOURCE=
END

# Nothing below needs changing. As root, `bash install.sh NAME=VALUE...` gives the same answers.
# Afterwards `dawat-install` upgrades, and `dawat-install DOMAIN=...` adds a domain.

set -Eeuo pipefail
umask 022
export HOME=/root LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive
export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin

LOG=/var/log/dawat-install.log
NODE_URL=${NODE_URL:-https://nodejs.org/dist/latest-v24.x}
# Each release holds its own Node, so that going back to one is changing a link.
RELEASES=/opt/dawat/releases
CURRENT=/opt/dawat/current
DEPLOY=lib/node_modules/dawat/deploy
SETTINGS=/srv/dawat/.env
SAVED_SOURCE=/opt/dawat/source
SAVED_NAMES=/opt/dawat/names

main() {
  trap 'echo "Dawat was not installed: line $LINENO failed. The log is $LOG."' ERR
  exec 9>/run/dawat-install.lock
  flock --nonblock 9 || fail 'Another installation is under way.'
  say "Starting, on $(date)"

  read_answers "${ANSWERS[@]}" "$@"
  check_answers
  work='' release=''
  trap clean_up EXIT
  add_swap
  install_packages
  id dawat &>/dev/null || useradd --system --create-home --home-dir /srv/dawat dawat
  chmod 700 /srv/dawat
  # Root runs some of what is built, so the site's own user has no hand in the build.
  id dawat-build &>/dev/null || useradd --system --shell /usr/sbin/nologin dawat-build

  # Not /tmp, which may be held in memory.
  work=$(mktemp -d /var/tmp/dawat.XXXXXX)
  mkdir -p $RELEASES
  release=$(mktemp -d "$RELEASES/$(date +%Y%m%d).XXXX")
  cd "$work"
  fetch_node
  fetch_dawat
  switch_release
  serve_https
  (umask 077 && echo "$source" >$SAVED_SOURCE)
  say "Dawat is ready at https://$name/admin"
  echo 'HTTPS begins a few minutes after that name points to this server.'
}

say() { printf '\n== %s\n' "$*"; }

fail() {
  echo "Dawat was not installed. $*" >&2
  exit 1
}

read_answers() {
  local answer value
  for answer; do
    read -r value <<<"${answer#*=}"
    [[ $value =~ ^\"(.*)\"$ || $value =~ ^\'(.*)\'$ ]] && value=${BASH_REMATCH[1]}
    case ${answer%%=*} in
      SETUP_CODE*) code=$value ;;
      DOMAIN*) domain=$value ;;
      SOURCE*) source=$value ;;
      '') ;;
      *) fail 'The answers are SETUP_CODE=..., DOMAIN=... and SOURCE=..., and nothing else.' ;;
    esac
  done
}

# What is left empty stays as the last run had it.
check_answers() {
  [[ ${code:=change me} != 'change me' ]] || code=''
  if [[ $code || ! -f $SETTINGS ]]; then
    local letters=${code//[^[:alnum:]]/}
    ((${#letters} >= 12)) || fail 'Choose a SETUP_CODE of your own, with 12 letters or more.'
  fi

  [[ ${source:=} || ! -f $SAVED_SOURCE ]] || source=$(<$SAVED_SOURCE)
  [[ $source ]] || fail "Give SOURCE, the address of Dawat's repository or package."
  [[ ! -e $source ]] || source=$(realpath "$source")

  name=${domain:-$(saved_name)}
  name=${name:-$(public_address)}
  [[ $name ]] || fail 'This server does not know its public IPv4 address. Give it, or a domain, as DOMAIN.'
  name=${name,,} name=${name#*://} name=${name%/}
  [[ ! $name =~ ^[0-9]+(\.[0-9]+){3}$ ]] || name=${name//./-}.sslip.io
  [[ $name =~ ^([a-z0-9][a-z0-9-]*\.)+[a-z][a-z0-9-]+$ ]] ||
    fail 'DOMAIN is a name alone, such as wedding.example.com.'
}

saved_name() {
  [[ ! -f $SETTINGS ]] || sed -n 's/^PUBLIC_URL=//p' $SETTINGS | tail -1
}

# From the server's own network cards: no outside service is asked.
public_address() {
  local private='0|10|127|169\.254|192\.168|172\.(1[6-9]|2[0-9]|3[01])|100\.(6[4-9]|[7-9][0-9]|1[01][0-9]|12[0-7])'
  hostname -I | tr ' ' '\n' | grep -E '^[0-9.]+$' | grep -Ev -m1 "^($private)\." || true
}

# The build needs more memory than a small server has.
add_swap() {
  local file=/var/dawat.swap megabytes
  megabytes=$(awk '/^(Mem|Swap)Total:/ { sum += $2 } END { print int(sum / 1024) }' /proc/meminfo)
  ((megabytes < 1800)) || return 0
  say 'Adding swap'
  if (umask 077 && fallocate --length 2G $file) && mkswap $file && swapon $file; then
    grep -q "^$file " /etc/fstab || echo "$file none swap nofail 0 0" >>/etc/fstab
  else
    rm -f $file
    echo 'This server allows no swap. If the build runs out of memory, give a package as SOURCE.'
  fi
}

install_packages() {
  say 'Installing PostgreSQL and Caddy'
  # A new server's own updates may hold apt's locks for some minutes.
  local try apt=(apt-get --quiet --yes --no-install-recommends -o DPkg::Lock::Timeout=900)
  for try in {1..30}; do
    "${apt[@]}" update && break
    ((try < 30)) || fail 'apt-get update keeps failing.'
    sleep 10
  done
  apt-cache show caddy &>/dev/null || fail 'It needs Debian 12, Ubuntu 24.04 or later.'

  # Dawat runs a cluster of its own, and a second would only take memory.
  mkdir -p /etc/postgresql-common/createcluster.d
  echo 'create_main_cluster = false' >/etc/postgresql-common/createcluster.d/dawat.conf
  "${apt[@]}" -o Dpkg::Options::=--force-confold install ca-certificates caddy curl git make postgresql
}

download() { curl --fail --silent --show-error --location --retry 3 --output "$2" "$1"; }

fetch_node() {
  say 'Fetching Node'
  local sum file processor
  processor=$(dpkg --print-architecture)
  download "$NODE_URL/SHASUMS256.txt" sums
  read -r sum file < <(grep -E "linux-${processor/amd64/x64}\.tar\.gz$" sums) ||
    fail "Node has no build for $processor."
  download "$NODE_URL/$file" node.tar.gz
  sha256sum --check --quiet <<<"$sum node.tar.gz"
  tar --extract --file node.tar.gz --directory "$release" --strip-components 1 --no-same-owner
  rm node.tar.gz
}

fetch_dawat() {
  say 'Fetching Dawat'
  case $source in
    http*://*.tgz) download "$source" dawat-given.tgz ;;
    *.tgz) cp "$source" dawat-given.tgz ;;
    *) GIT_TERMINAL_PROMPT=0 git clone --quiet --depth 1 -- "$source" source ;;
  esac
  chown -R dawat-build: "$work" "$release"
  if [[ -d source ]]; then
    say 'Building Dawat'
    (cd source && build npm pack --loglevel error --pack-destination "$work")
  fi
  build npm install --global --prefix "$release" --loglevel error --no-audit --no-fund "$work"/dawat-*.tgz
  chown -R root: "$release"
  chmod -R u=rwX,go=rX "$release"
  in_release "$release" --version
}

# Behind the running site, and killed before it if memory runs out. Node would size its heap by the
# memory alone, without the swap.
build() {
  nice choom --adjust 1000 -- runuser --user dawat-build -- env HOME="$work" TMPDIR="$work" \
    PATH="$release/bin:$PATH" NODE_OPTIONS=--max-old-space-size=1536 "$@"
}

as_dawat() { runuser --user dawat -- env --chdir /srv/dawat "$@" 9>&-; }

in_release() { as_dawat PATH="$1/bin:$PATH" dawat "${@:2}"; }

switch_release() {
  say 'Starting Dawat'
  local previous applied before
  previous=$(readlink $CURRENT) || true
  before=$([[ ! -f $SETTINGS ]] || as_dawat cat $SETTINGS)
  save_settings "$(new_settings "$before")"

  [[ ! -f /etc/systemd/system/dawat.service ]] || systemctl stop dawat
  in_release "$release" migrate | tee migrated && start_release "$release" && return

  journalctl --unit dawat --lines 30 --no-pager || true
  systemctl stop dawat || true
  [[ $previous ]] || fail 'It did not start.'
  # Older code refuses a newer database, and only the newer code can undo its migrations.
  for ((applied = $(grep -c ^Applied migrated || true); applied > 0; applied--)); do
    in_release "$release" migrate --down || break
  done
  save_settings "$before"
  start_release "$previous" && fail 'The new version did not start, so the old one is running again.'
  trap - EXIT
  fail "Neither version starts. Both are in $RELEASES, and the backups under /srv/dawat."
}

new_settings() {
  grep -Ev "^((PUBLIC_URL|TRUST_PROXY|DAWAT_COMMAND${code:+|SETUP_CODE})=|$)" <<<"$1" || true
  printf '%s\n' "PUBLIC_URL=https://$name" TRUST_PROXY=127.0.0.1 'DAWAT_COMMAND=sudo dawat'
  # In these quotes no other character is special, and Dawat ignores a code's punctuation.
  [[ ! $code ]] || echo "SETUP_CODE=\`${code//\`/}\`"
}

# Whole or not at all, even on a full disk.
save_settings() { as_dawat sh -c 'umask 077 && cat >.env.new && mv .env.new .env' <<<"$1"; }

start_release() {
  ln --symbolic --force --no-dereference "$1" $CURRENT &&
    install "$1/$DEPLOY/dawat" /usr/local/bin/dawat &&
    install "$1/$DEPLOY/install.sh" /usr/local/bin/dawat-install &&
    install --mode 644 "$1/$DEPLOY/dawat.service" /etc/systemd/system/ &&
    systemctl daemon-reload && systemctl enable --now dawat && becomes_healthy
}

becomes_healthy() {
  for _ in {1..120}; do
    curl --fail --silent --noproxy '*' --max-time 5 --output /dev/null http://127.0.0.1:3000/healthz && return
    (($(systemctl show dawat --property NRestarts --value) < 3)) || return 1
    sleep 1
  done
  return 1
}

serve_https() {
  say 'Setting up HTTPS'
  # Every earlier name is kept, for the links that guests already hold.
  grep -qsxF "$name" $SAVED_NAMES || echo "$name" >>$SAVED_NAMES
  {
    echo '# dawat-install rewrites this file.'
    sed "s/{\$DOMAIN}/$(paste -sd ' ' $SAVED_NAMES)/" "$CURRENT/$DEPLOY/Caddyfile"
    printf '\n# The bare address leads to the site.\nhttp:// {\n\tredir https://%s{uri}\n}\n' "$name"
  } >/etc/caddy/Caddyfile
  if command -v ufw >/dev/null; then ufw allow 80,443/tcp || true; fi
  systemctl enable caddy
  systemctl reload-or-restart caddy
}

clean_up() {
  local old
  rm -rf "$work"
  for old in "$RELEASES"/*; do
    [[ $old -ef $CURRENT ]] || rm -rf "$old"
  done
}

((EUID == 0)) || fail 'Run this as root.'
# A dropped connection must not leave the site stopped.
trap '' HUP
(umask 077 && touch $LOG)
main "$@" </dev/null 2>&1 | tee --append --output-error=warn $LOG
