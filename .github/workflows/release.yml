# Releases the version in package.json, with the Action that is being released.
name: Release
on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  release:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: release
    permissions:
      actions: read
      checks: write
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: '24'
          registry-url: ${{ vars.NPM_REGISTRY }}
      - uses: ./
        with:
          workflow: .github/release.yaml
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
