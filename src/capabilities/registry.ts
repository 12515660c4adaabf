import type { Registry } from '../kernel/capability.js'
import { descriptors } from './descriptors.js'
import validators from './inputs.validators.cjs'

export const registry: Registry = new Map(
  descriptors.map((descriptor) => {
    const validate = validators[descriptor.kind]
    if (!validate) throw new Error(`${descriptor.kind} has no validator: run "npm run generate"`)
    return [descriptor.kind, { ...descriptor, validate }]
  }),
)
