import type { Command } from '../command.js'
import { authoringCommands } from './authoring.js'
import { evidenceCommands } from './evidence.js'
import { packCommands } from './packs.js'
import { memoryCommands } from './memory.js'
import { recoveryCommands } from './recovery.js'
import { runningCommands } from './running.js'
import { storageCommands } from './storage.js'

export const sections: Record<string, Command[]> = {
  Write: authoringCommands,
  Run: runningCommands,
  Recover: recoveryCommands,
  Read: evidenceCommands,
  Remember: memoryCommands,
  Store: storageCommands,
  Share: packCommands,
}

export const commands = Object.values(sections).flat()

/** Commands of the original agentctl that this one does not have, and what to do instead. */
export const leftOut: Record<string, string> = {
  migrate: 'Rewrite the playbook as an agentctl.dev/v1 workflow, then run: agentctl check FILE',
  update: 'Update with the package manager that installed it.',
  'runs analyze': 'Every run that this version stores can be retried as it is.',
  'runs upgrade': 'Every run that this version stores can be retried as it is.',
  'providers smoke-openai': 'Run a workflow with one agent task instead.',
}
