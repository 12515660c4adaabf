# Copy to .github/workflows/, with this folder's other files in ci/.
name: Checkout
on: pull_request

permissions:
  contents: read
  checks: write

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: node ci/service.mjs &
      - uses: OWNER/agentctl-action@v1
        with:
          workflow: ci/live.yaml # or ci/workflow.yaml, which needs no key
          # On a public repository, a re-run can reuse the agent's answer only with this.
          encryption-key: ${{ secrets.AGENTCTL_ENCRYPTION_KEY }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
