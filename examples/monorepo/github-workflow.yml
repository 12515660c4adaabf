# Copy to .github/workflows/, with workflow.yaml as ci/release.yaml.
name: Release
on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write # the tags, and reading answers in the commit's comments
  actions: read # lets a re-run see which attempts this job sat out
  checks: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          registry-url: ${{ vars.NPM_REGISTRY }}
      - run: npm ci
      - run: npm run build --workspaces --if-present
      - uses: OWNER/agentctl-action@v1
        with:
          workflow: ci/release.yaml
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
