#!/bin/sh
# Builds dist/ for `npm pack` and for an install from a git URL.
set -eu

# pnpm runs this too, in the middle of the install that `make dist` itself began.
case ${npm_config_user_agent:-} in npm/*) ;; *) exit 0 ;; esac

# The outer npm's options must not steer the installs that the build makes.
unset npm_config_global npm_config_prefix npm_config_local_prefix npm_config_user_agent npm_config_dry_run

# npm may have laid out node_modules in its own way, which pnpm replaces unasked only under CI.
# Standard output is left to npm, which prints the tarball's name there.
CI=true make dist >&2
