import type { Capability } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import { statusOf } from './status.js'

export const assign: Capability = {
  prepare: (input) => ({
    execute: () => ({
      ...statusOf(false),
      before: null,
      after: input,
      diff: null,
      output: input,
      predictability: 'fully_predictable',
    }),
  }),
}

export const assert: Capability = {
  prepare: (input) => ({
    execute() {
      const { that, message = 'assertion failed' } = input as { that: boolean; message?: string }
      if (that) return { ...statusOf(false), passed: true }
      throw new TaskError('assertion', message, {
        findings: [{ message, at: ['that'], expected: true, actual: false }],
      })
    },
  }),
}
