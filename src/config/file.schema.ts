import type { JsonSchema } from '../kernel/schema.js'
import { configSchema } from './shape.js'

export const schemas: Record<'config', JsonSchema> = { config: configSchema }
