name: Container isolation

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  docker:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Pull the image
        run: docker pull alpine@sha256:a8560b36e8b8210634f77d9f7f9efd7ffa463e380b75e2e74aff4511df3ef88c
      - name: Run the example
        id: example
        uses: ./
        with:
          workflow: examples/container/workflow.yaml
      - name: Check its output
        env:
          REPORT: ${{ fromJSON(steps.example.outputs.outputs).report }}
        run: test "$REPORT" = '2 pending'
      - name: Check the walls from inside, and let a container time out
        uses: ./
        env:
          GIVEN: a-value-for-the-container
        with:
          workflow: __tests__/capabilities/fixtures/container-walls.yaml
      - name: Check that no container is left
        run: |
          left="$(docker ps --all --quiet --filter name=agentctl-)"
          test -z "$left"
