version: '3'

kafka:
  clusters:
    main:
      brokers: ['${KAFKA_BROKERS:-localhost:9092}']
      timeout_seconds: 10

database:
  connections:
    main:
      type: postgresql
      url: ${DATABASE_URL}
      default: true
