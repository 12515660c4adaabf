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

  real-kafka:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    services:
      kafka:
        # By default this image is one KRaft node that advertises localhost:9092.
        image: apache/kafka:3.9.1
        ports: ['9092:9092']
        options: >-
          --health-cmd "/opt/kafka/bin/kafka-broker-api-versions.sh --bootstrap-server localhost:9092"
          --health-interval 5s --health-timeout 20s --health-retries 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: '24'
      - uses: mamba-org/setup-micromamba@v2
      - run: npm test
        env:
          KAFKA_BROKERS: localhost:9092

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
