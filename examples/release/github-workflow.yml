# Copy to .github/workflows/, with workflow.yaml as ci/release.yaml.
name: Release
on:
  push:
    tags: ['v*']

permissions:
  contents: write # the release, and reading answers in the commit's comments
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
      - id: package
        run: echo "version=$(npm pkg get version)" >> "$GITHUB_OUTPUT"
      - uses: OWNER/agentctl-action@v1
        with:
          workflow: ci/release.yaml
          inputs: 'version: ${{ steps.package.outputs.version }}'
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
          GH_TOKEN: ${{ github.token }}
