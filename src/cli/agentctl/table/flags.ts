import { defaultDatabase } from '../../../store/default-database.js'
import type { Flags } from '../command.js'

export const globalFlags: Flags = {
  output: { value: 'FORMAT', choices: ['human', 'json', 'jsonl'], default: 'human', help: 'How to print' },
  color: {
    value: 'WHEN',
    choices: ['auto', 'always', 'never'],
    default: 'auto',
    help: 'Whether to use colour',
  },
  db: { value: 'PATH', default: defaultDatabase, help: 'The SQLite history' },
  verbose: { help: 'Also print the data of the result' },
  offline: { help: 'Take packs from the cache only' },
  locked: { help: 'Require the pack lock file' },
  help: { short: 'h', help: 'Show help' },
}

/** It stands in place of a command. */
export const versionFlag: Flags = { version: { short: 'V', help: 'Show the version' } }

export const workspaceFlag: Flags = {
  workspace: { value: 'DIR', help: "Where commands run and the policy's roots start" },
}

export const sourceFlags: Flags = {
  ...workspaceFlag,
  'vars-file': { value: 'FILE', repeatable: true, help: 'Variables from a YAML or JSON file' },
  var: { value: 'KEY=JSON', repeatable: true, help: 'One variable' },
}

export const inputFlags: Flags = {
  inputs: { value: 'JSON', help: 'A map of inputs' },
  'inputs-file': { value: 'FILE', help: 'A YAML or JSON file with a map of inputs' },
  input: { value: 'KEY=VALUE', repeatable: true, help: 'One input: JSON if it parses, else text' },
}

export const executionFlags: Flags = {
  ...workspaceFlag,
  'timeout-seconds': { value: 'N', help: 'Cancel the run after this long' },
  diff: { help: 'Show what each written file changes' },
  interactive: { help: 'Ask for approvals at the terminal' },
}

export const statementFlags: Flags = {
  reason: { value: 'TEXT', required: true, help: 'Why, for the record' },
  actor: { value: 'NAME', default: 'cli-user', help: 'Who decides' },
}
