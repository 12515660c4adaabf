import { defaultDatabase } from '../../../store/default-database.js'
import type { Flag, Flags } from '../../syntax/command.js'

export const text = (shown: string, help: string): Flag => ({ type: 'text', shown, help })
export const list = (shown: string, help: string): Flag => ({ type: 'list', shown, help })
export const required = (shown: string, help: string): Flag => ({ ...text(shown, help), required: true })

/** The first choice is the default. */
export function choice(shown: string, choices: readonly string[], help: string): Flag {
  return { ...text(shown, help), choices, default: choices[0] }
}

export const globalFlags: Flags = {
  output: choice('FORMAT', ['human', 'json', 'jsonl'], 'How to print'),
  color: choice('WHEN', ['auto', 'always', 'never'], 'Whether to use colour'),
  db: { type: 'text', shown: 'PATH', default: defaultDatabase, help: 'The SQLite history' },
  verbose: { type: 'switch', help: 'Also print the data of the result' },
  offline: { type: 'switch', help: 'Take packs from the cache only' },
  locked: { type: 'switch', help: 'Require the pack lock file' },
  help: { type: 'switch', short: 'h', help: 'Show help' },
}

/** It stands in place of a command. */
export const versionFlag: Flags = { version: { type: 'switch', short: 'V', help: 'Show the version' } }

export const workspaceFlag: Flags = {
  workspace: text('DIR', "Where commands run and the policy's roots start"),
}

export const sourceFlags: Flags = {
  ...workspaceFlag,
  'vars-file': list('FILE', 'Variables from a YAML or JSON file'),
  var: list('KEY=JSON', 'One variable'),
}

export const inputFlags: Flags = {
  inputs: text('JSON', 'A map of inputs'),
  'inputs-file': text('FILE', 'A YAML or JSON file with a map of inputs'),
  input: list('KEY=VALUE', 'One input: JSON if it parses, else text'),
}

export const executionFlags: Flags = {
  ...workspaceFlag,
  'timeout-seconds': text('N', 'Cancel the run after this long'),
  diff: { type: 'switch', help: 'Show what each written file changes' },
  interactive: { type: 'switch', help: 'Ask for approvals at the terminal' },
}

export const suiteFlags: Flags = {
  only: list('TEXT', 'Only the tasks with this in their name or id, and what they need'),
  tag: list('TAG', 'Only the tasks with this tag, and what they need'),
  shard: text('I/N', 'Only a share of the files, such as 2/4'),
  jobs: text('N', 'How many files run side by side (default: 16)'),
}

export const statementFlags: Flags = {
  reason: required('TEXT', 'Why, for the record'),
  actor: { type: 'text', shown: 'NAME', default: 'cli-user', help: 'Who decides' },
}
