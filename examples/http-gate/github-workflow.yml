# Copy to .github/workflows/, with this folder's other files in ci/.
name: Orders
on: pull_request

permissions:
  contents: read
  checks: write # every annotation, not only the first ten
  pull-requests: write # the comment

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: node ci/service.mjs &
      - uses: OWNER/agentctl-action@v1
        with:
          workflow: ci/workflow.yaml
          comment: true
