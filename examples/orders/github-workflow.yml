# Copy to .github/workflows/, with this folder's other files in ci/.
name: Orders
on: pull_request

permissions:
  contents: read
  checks: write

jobs:
  gate:
    runs-on: ubuntu-latest
    env:
      DATABASE_URL: postgresql://orders:throwaway-password@localhost:5432/orders
    services:
      postgres:
        image: postgres:17
        env: { POSTGRES_USER: orders, POSTGRES_PASSWORD: throwaway-password }
        ports: ['5432:5432']
        options: --health-cmd "pg_isready -h localhost" --health-interval 2s --health-retries 30
      kafka:
        image: apache/kafka:3.9.1
        ports: ['9092:9092']
        # The health check also creates the topic.
        options: >-
          --health-cmd "/opt/kafka/bin/kafka-topics.sh --bootstrap-server localhost:9092 --create --if-not-exists --topic orders.created"
          --health-interval 5s --health-timeout 20s --health-retries 20
    steps:
      - uses: actions/checkout@v5
      - run: npm install --no-save kafkajs@2 pg@8
      - run: node ci/service.mjs &
      - uses: OWNER/agentctl-action@v1
        with:
          workflow: ci/workflow.yaml
      # The Action has put agctl on PATH. A failure here annotates this step.
      - run: agctl db assert --sql "SELECT id FROM orders WHERE status <> 'PENDING'" --expect-rows 0
        working-directory: ci
