import type { Capability } from '../../kernel/capability.js'
import type { Effect } from '../../kernel/effect.js'
import { prepareRead, prepareWrite } from '../workspace/file-access.js'
import { statusOf } from './status.js'
import { readTraits, writeTraits } from './traits.js'

export const read: Capability = {
  async prepare(input, context) {
    const { path } = input as { path: string }
    const readFile = await prepareRead(path, context, context.call)
    const execute = async () => ({ ...statusOf(false), content: (await readFile()).text })
    return {
      effect: {
        ...readTraits,
        operation: 'builtin.read',
        policyName: 'filesystem.read',
        summary: `read ${path}`,
      },
      execute,
      preview: execute,
    }
  },
}

export const write: Capability = {
  async prepare(input, context) {
    const { path, content } = input as { path: string; content: string }
    const prepared = await prepareWrite(path, content, context)
    const { before, changed } = prepared
    const diff = async () => (changed ? (await import('./line-diff.js')).lineDiff(before, content) : '')
    const output = {
      ...statusOf(changed),
      before,
      after: content,
      diff: context.diff ? await diff() : null,
      path,
      predictability: 'fully_predictable',
    }
    const effect: Effect = {
      ...writeTraits,
      operation: 'builtin.write',
      policyName: 'filesystem.write',
      summary: `write ${path}`,
      reserve: { artifactBytes: prepared.bytes.length },
    }
    return {
      effect: changed ? effect : undefined,
      async execute(execution) {
        await prepared.apply(execution)
        return output
      },
      preview: () => output,
    }
  },
}
