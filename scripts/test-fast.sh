#!/usr/bin/env bash
# The types, and quick tests of each part, on a bundle of the present source. They need no installed server.
set -euo pipefail

tests=(
  action/http-gate
  agents/{budgets,resume}
  capabilities/builtins
  cli/command-line
  language/{children,compile-errors}
  library/workflows
  net/rules
  operations/{command-line,config,matching,placeholders}
  protocols/loading
  re-runs/kept-commits
  report/init
  secrets/in-practice
  store/journal
)

AGENTCTL_TEST_DIST=$(mktemp -d)
export AGENTCTL_TEST_DIST
trap 'rm -rf "$AGENTCTL_TEST_DIST"' EXIT

tsc &
types=$!
tsx scripts/bundle.ts "$AGENTCTL_TEST_DIST"
wait "$types"
files=("${tests[@]/#/__tests__/}")
npm run --silent jest -- --runTestsByPath "${files[@]/%/.test.ts}" "$@"
