import type { Capability } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import { type Json, jsonEqual } from '../../kernel/json.js'
import { statusOf } from './status.js'
import { memoryWriteTraits } from './traits.js'

export const read: Capability = {
  prepare: (input, { memory }) => ({
    execute() {
      const { key } = input as { key: string }
      const value = memory.get(key)
      if (value !== undefined) return { ...statusOf(false), value }
      const message = `working memory has no key "${key}"`
      throw new TaskError('error', message, {
        findings: [{ message, at: ['key'] }],
        hint: 'Set it in spec.memory.working, or in a task that this one needs.',
      })
    },
  }),
}

export const write = memoryWriter('memory.write')
export const promote = memoryWriter('memory.promote')

function memoryWriter(policyName: string): Capability {
  return {
    prepare(input, { call, memory }) {
      const { key, value: after = null } = input as { key: string; value?: Json }
      const set = () => {
        const before = memory.get(key)
        memory.set(key, after)
        return { ...statusOf(!jsonEqual(before, after)), before: before ?? null, after, key }
      }
      return {
        effect: { ...memoryWriteTraits, operation: call.kind, policyName, summary: `set memory.${key}` },
        execute: set,
        preview: set,
      }
    },
  }
}
