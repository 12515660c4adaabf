#!/usr/bin/env bash
# Hurl, a peer in the benchmarks. It takes minutes to build, so only they install it.
set -euo pipefail
[ ! -x .tools/hurl/bin/hurl ] || exit 0

source scripts/tools/apt.sh
missing=()
for package in libxml2-dev libcurl4-openssl-dev libssl-dev libclang-dev pkg-config; do
  dpkg -s "$package" >/dev/null 2>&1 || missing+=("$package")
done
if ! command -v cargo >/dev/null; then
  echo "Hurl is built with cargo. Install Rust, then try again." >&2
  exit 1
fi
[ ${#missing[@]} -eq 0 ] || from_apt "${missing[@]}"
cargo install --locked --root .tools/hurl hurl@8.0.1
