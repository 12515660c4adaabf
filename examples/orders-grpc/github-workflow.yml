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
      DATABASE_URL: mysql://orders:throwaway-password@localhost:3306/orders
      REGISTRY_URL: http://localhost:8081/apis/ccompat/v6
    services:
      mysql:
        image: mysql:9
        env:
          MYSQL_DATABASE: orders
          MYSQL_USER: orders
          MYSQL_PASSWORD: throwaway-password
          MYSQL_RANDOM_ROOT_PASSWORD: 'yes'
        ports: ['3306:3306']
        options: --health-cmd "mysqladmin ping -h 127.0.0.1" --health-interval 2s --health-retries 60
      kafka:
        image: apache/kafka:3.9.1
        ports: ['9092:9092']
        # The health check also creates the topic.
        options: >-
          --health-cmd "/opt/kafka/bin/kafka-topics.sh --bootstrap-server localhost:9092 --create --if-not-exists --topic orders.placed"
          --health-interval 5s --health-timeout 20s --health-retries 20
      registry:
        image: apicurio/apicurio-registry-mem:2.3.1.Final
        ports: ['8081:8080']
    steps:
      - uses: actions/checkout@v5
      - run: npm install
      - run: curl --fail --retry 30 --retry-delay 1 --retry-all-errors "$REGISTRY_URL/subjects"
      - uses: OWNER/agentctl-action@v1
        with:
          workflow: tests
