import type { JsonSchema } from '../kernel/schema.js'
import { descriptors } from './descriptors.js'

export const schemas: Record<string, JsonSchema> = Object.fromEntries(
  descriptors.map(({ kind, inputSchema }) => [kind, inputSchema]),
)
