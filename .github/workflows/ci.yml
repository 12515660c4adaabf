name: CI
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: ['20.19', '24']
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
      - run: npm test

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - run: docker build --tag agentctl .
      - name: It runs with a read-only root, and not as root
        run: |
          node dist/agentctl.js init "$RUNNER_TEMP/project"
          run() {
            docker run --rm --read-only --tmpfs /tmp --cap-drop ALL -v "$RUNNER_TEMP/project/ci:/config:ro" \
              -v state:/state -v artifacts:/artifacts agentctl "$@"
          }
          run run /config/workflow.yaml --workspace /workspace
          run provenance latest --write /artifacts/provenance.json
          run provenance verify /artifacts/provenance.json
          test "$(docker run --rm --entrypoint id agentctl -u)" = 65532
