import { databaseOperations } from './database/definitions.js'
import { httpOperations } from './http/definitions.js'
import { kafkaOperations } from './kafka/definitions.js'
import type { Operation } from './operation.js'

export const operations: Operation[] = [...httpOperations, ...kafkaOperations, ...databaseOperations]
