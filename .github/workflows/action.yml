# Runs the committed Action on GitHub's own runners and services.
name: Action
on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  passes:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    permissions:
      actions: read
      checks: write
      contents: read
    steps:
      - uses: actions/checkout@v5
      - run: node examples/http-gate/service.mjs > "$RUNNER_TEMP/service.log" 2>&1 &
      - id: gate
        uses: ./
        with:
          workflow: workflow.yaml
          working-directory: examples/http-gate
      - name: The outputs are set, and the commands are on PATH
        env:
          STATUS: ${{ steps.gate.outputs.status }}
          ORDER: ${{ fromJSON(steps.gate.outputs.outputs).order }}
          MANIFEST: ${{ steps.gate.outputs.provenance-path }}
        run: |
          test "$STATUS" = succeeded
          agentctl provenance verify "$MANIFEST"
          agctl --config examples/http-gate/agctl.yaml http call get-order --param "id=$ORDER" --status 200
      - name: npm starts without a shell, on Windows too, in a path with a space
        uses: ./
        with:
          workflow: __tests__/action/fixtures/with space/npm.yaml

  fails:
    # Without `checks: write`, so that the expected failure leaves no red check on the commit.
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - run: BUG=1 node examples/http-gate/service.mjs &
      - id: gate
        uses: ./
        continue-on-error: true
        with:
          workflow: examples/http-gate/workflow.yaml
      - name: The seeded bug fails the step
        env:
          OUTCOME: ${{ steps.gate.outcome }}
          STATUS: ${{ steps.gate.outputs.status }}
          JUNIT: ${{ steps.gate.outputs.junit-path }}
        run: |
          test "$OUTCOME" = failure
          test "$STATUS" = failed
          grep -q REJECTED "$JUNIT"

  asks:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      state: ${{ steps.release.outputs.state }}
    steps:
      - uses: actions/checkout@v5
      - id: release
        uses: ./
        continue-on-error: true
        with:
          workflow: __tests__/action/fixtures/approval.yaml
      - name: The run waits for its approval
        env:
          STATUS: ${{ steps.release.outputs.status }}
        run: test "$STATUS" = paused

  resumes:
    needs: asks
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          workflow: __tests__/action/fixtures/approval.yaml
          resume-from: ${{ needs.asks.outputs.state }}
          decisions: approve second
      - name: The first job's effect was reused, through the real cache
        run: test ! -e first.txt && test -e second.txt
