import { defaultDatabase } from '../../../store/default-database.js'
import type { Flags } from '../../syntax/command.js'

export const globalFlags: Flags = {
  output: {
    type: 'text',
    shown: 'FORMAT',
    choices: ['human', 'json', 'jsonl'],
    default: 'human',
    help: 'How to print',
  },
  color: {
    type: 'text',
    shown: 'WHEN',
    choices: ['auto', 'always', 'never'],
    default: 'auto',
    help: 'Whether to use colour',
  },
  db: { type: 'text', shown: 'PATH', default: defaultDatabase, help: 'The SQLite history' },
  verbose: { type: 'switch', help: 'Also print the data of the result' },
  offline: { type: 'switch', help: 'Take packs from the cache only' },
  locked: { type: 'switch', help: 'Require the pack lock file' },
  help: { type: 'switch', short: 'h', help: 'Show help' },
}

/** It stands in place of a command. */
export const versionFlag: Flags = { version: { type: 'switch', short: 'V', help: 'Show the version' } }

export const workspaceFlag: Flags = {
  workspace: { type: 'text', shown: 'DIR', help: "Where commands run and the policy's roots start" },
}

export const sourceFlags: Flags = {
  ...workspaceFlag,
  'vars-file': { type: 'list', shown: 'FILE', help: 'Variables from a YAML or JSON file' },
  var: { type: 'list', shown: 'KEY=JSON', help: 'One variable' },
}

export const inputFlags: Flags = {
  inputs: { type: 'text', shown: 'JSON', help: 'A map of inputs' },
  'inputs-file': { type: 'text', shown: 'FILE', help: 'A YAML or JSON file with a map of inputs' },
  input: { type: 'list', shown: 'KEY=VALUE', help: 'One input: JSON if it parses, else text' },
}

export const executionFlags: Flags = {
  ...workspaceFlag,
  'timeout-seconds': { type: 'text', shown: 'N', help: 'Cancel the run after this long' },
  diff: { type: 'switch', help: 'Show what each written file changes' },
  interactive: { type: 'switch', help: 'Ask for approvals at the terminal' },
}

export const statementFlags: Flags = {
  reason: { type: 'text', shown: 'TEXT', required: true, help: 'Why, for the record' },
  actor: { type: 'text', shown: 'NAME', default: 'cli-user', help: 'Who decides' },
}
