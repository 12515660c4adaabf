import type { Command, Flags } from '../command.js'

const age: Flags = { 'older-than-days': { value: 'N', default: '30', help: 'Keep what is newer' } }
const dryRun: Flags = { 'dry-run': { help: 'Only say what would change' } }
const keyFlags: Flags = {
  'key-id': { value: 'ID', required: true, help: 'A name for the key' },
  'key-env': { value: 'NAME', required: true, help: 'The variable that holds it: 32 bytes in base64' },
  ...dryRun,
}

export const storageCommands: Command[] = [
  {
    name: 'artifacts list',
    summary: 'List the files that runs kept',
    flags: {
      run: { value: 'RUN', help: 'Only this run' },
      task: { value: 'TASK', help: 'Only this task of that run' },
    },
    example: 'artifacts list --run latest',
    load: async () => (await import('../commands/artifacts.js')).list,
  },
  {
    name: 'artifacts inspect',
    operands: ['DIGEST'],
    summary: 'Show a kept file and the runs that refer to it',
    example: 'artifacts inspect "$DIGEST"',
    load: async () => (await import('../commands/artifacts.js')).inspect,
  },
  {
    name: 'artifacts verify',
    operands: ['[DIGEST]'],
    summary: 'Check kept files against their digests',
    flags: { all: { help: 'Every file' } },
    example: 'artifacts verify --all',
    load: async () => (await import('../commands/artifacts.js')).verify,
  },
  {
    name: 'artifacts export',
    operands: ['DIGEST', 'DEST'],
    summary: 'Copy a kept file out',
    flags: { overwrite: { help: 'Replace DEST if it exists' } },
    example: 'artifacts export "$DIGEST" package.tgz',
    load: async () => (await import('../commands/artifacts.js')).exportArtifact,
  },
  {
    name: 'artifacts gc',
    summary: 'Delete old files that no run refers to',
    flags: { ...age, ...dryRun },
    example: 'artifacts gc --dry-run',
    load: async () => (await import('../commands/artifacts.js')).gc,
  },
  {
    name: 'gc',
    summary: 'Delete old runs that have ended',
    flags: age,
    example: 'gc --older-than-days 90',
    load: async () => (await import('../commands/gc.js')).gc,
  },
  {
    name: 'db stats',
    summary: 'Count what the history holds',
    example: 'db stats',
    load: async () => (await import('../commands/db.js')).stats,
  },
  {
    name: 'db migrate',
    summary: 'Bring the history to the current schema',
    example: 'db migrate',
    load: async () => (await import('../commands/db.js')).migrate,
  },
  {
    name: 'db encryption inventory',
    summary: 'Count encrypted and plain values',
    example: 'db encryption inventory',
    load: async () => (await import('../commands/db.js')).inventory,
  },
  {
    name: 'db encryption enable',
    summary: 'Encrypt the values in the history',
    flags: keyFlags,
    example: 'db encryption enable --key-id 2027-01 --key-env HISTORY_KEY',
    load: async () => (await import('../commands/db.js')).enable,
  },
  {
    name: 'db encryption rotate',
    summary: 'Encrypt them with a new key',
    flags: keyFlags,
    example: 'db encryption rotate --key-id 2027-06 --key-env NEW_HISTORY_KEY',
    load: async () => (await import('../commands/db.js')).rotate,
  },
]
