# Copy to .github/workflows/, with workflow.yaml as ci/migrate.yaml.
name: Migrate
on: workflow_dispatch

permissions:
  contents: read
  checks: write

jobs:
  migrate:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [eu, us, ap]
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/agentctl-action@v1
        with:
          workflow: ci/migrate.yaml
          inputs: 'shard: ${{ matrix.shard }}'
          state-url: ${{ secrets.STATE_URL }} # one PostgreSQL for all the jobs
