#!/usr/bin/env bash
# Sends traces to a real OpenTelemetry Collector. It is built from source, so this needs Go and is not in `npm test`.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v go >/dev/null; then
  echo 'The collector is built with Go 1.26 or later. Install it, then try again.' >&2
  exit 1
fi
# Without optimisation it builds much sooner.
CGO_ENABLED=0 go build -C __tests__/collector/otelcol -buildvcs=false -gcflags=all='-N -l' -ldflags='-s -w' -o "$PWD/.tools/otelcol" .
npm run --silent jest -- --testMatch '**/__tests__/collector/*.check.ts' "$@"
