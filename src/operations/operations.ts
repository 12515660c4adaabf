import * as families from './families.js'
import type { Operation } from './operation.js'

const { httpOperations, kafkaOperations, ...others } = families

/** In the order of help and the manual: HTTP and Kafka, and then the other families by name. */
export const operations: Operation[] = [httpOperations, kafkaOperations, ...Object.values(others)].flat()
