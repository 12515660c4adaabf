// One line for each folder of operations.
export { databaseOperations } from './database/definitions.js'
export { grpcOperations } from './grpc/definitions.js'
export { httpOperations } from './http/definitions.js'
export { kafkaOperations } from './kafka/definitions.js'
export { logOperations } from './logs/definitions.js'
export { mockOperations } from './mocks/definitions.js'
