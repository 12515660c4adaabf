# Copy to .github/workflows/, with this folder's other files at the top of the repository.
name: Tests
on: pull_request

permissions:
  contents: read
  checks: write

jobs:
  tests:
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
      - run: npm install
      - uses: OWNER/agentctl-action@v1
        with:
          workflow: tests
