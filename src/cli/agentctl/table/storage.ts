import type { Flags } from '../../syntax/command.js'
import type { Command } from '../command.js'
import { required, text } from './flags.js'

const age: Flags = {
  'older-than-days': { type: 'text', shown: 'N', default: '30', help: 'Keep what is newer' },
}
const dryRun: Flags = { 'dry-run': { type: 'switch', help: 'Only say what would change' } }
const keyFlags: Flags = {
  'key-id': required('ID', 'A name for the key'),
  'key-env': required('NAME', 'The variable that holds it: 32 bytes in base64'),
  ...dryRun,
}

export const storageCommands: Command[] = [
  {
    name: 'artifacts list',
    help: 'List the files that runs kept',
    flags: { run: text('RUN', 'Only this run'), task: text('TASK', 'Only this task of that run') },
    example: 'artifacts list --run latest',
    load: async () => (await import('../commands/artifacts.js')).list,
  },
  {
    name: 'artifacts inspect',
    operands: ['DIGEST'],
    help: 'Show a kept file and the runs that refer to it',
    example: 'artifacts inspect "$DIGEST"',
    load: async () => (await import('../commands/artifacts.js')).inspect,
  },
  {
    name: 'artifacts verify',
    operands: ['[DIGEST]'],
    help: 'Check kept files against their digests',
    flags: { all: { type: 'switch', help: 'Every file' } },
    example: 'artifacts verify --all',
    load: async () => (await import('../commands/artifacts.js')).verify,
  },
  {
    name: 'artifacts export',
    operands: ['DIGEST', 'DEST'],
    help: 'Copy a kept file out',
    flags: { overwrite: { type: 'switch', help: 'Replace DEST if it exists' } },
    example: 'artifacts export "$DIGEST" package.tgz',
    load: async () => (await import('../commands/artifacts.js')).exportArtifact,
  },
  {
    name: 'artifacts gc',
    help: 'Delete old files that no run refers to',
    flags: { ...age, ...dryRun },
    example: 'artifacts gc --dry-run',
    load: async () => (await import('../commands/artifacts.js')).gc,
  },
  {
    name: 'gc',
    help: 'Delete old runs that have ended',
    flags: age,
    example: 'gc --older-than-days 90',
    load: async () => (await import('../commands/gc.js')).gc,
  },
  {
    name: 'db stats',
    help: 'Count what the history holds',
    example: 'db stats',
    load: async () => (await import('../commands/db.js')).stats,
  },
  {
    name: 'db migrate',
    help: 'Bring the history to the current schema',
    example: 'db migrate',
    load: async () => (await import('../commands/db.js')).migrate,
  },
  {
    name: 'db encryption inventory',
    help: 'Count encrypted and plain values',
    example: 'db encryption inventory',
    load: async () => (await import('../commands/db.js')).inventory,
  },
  {
    name: 'db encryption enable',
    help: 'Encrypt the values in the history',
    flags: keyFlags,
    example: 'db encryption enable --key-id 2027-01 --key-env HISTORY_KEY',
    load: async () => (await import('../commands/db.js')).enable,
  },
  {
    name: 'db encryption rotate',
    help: 'Encrypt them with a new key',
    flags: keyFlags,
    example: 'db encryption rotate --key-id 2027-06 --key-env NEW_HISTORY_KEY',
    load: async () => (await import('../commands/db.js')).rotate,
  },
]
