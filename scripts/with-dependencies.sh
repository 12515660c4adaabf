#!/usr/bin/env bash
# Runs a command from the repository's root, after installing the locked packages if they are missing or old.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
  npm ci --no-audit --no-fund --loglevel=error
fi
export PATH="$PWD/node_modules/.bin:$PATH"
npm run --silent generate
exec "$@"
