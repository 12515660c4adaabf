import type { Command } from '../command.js'
import { required, text, workspaceFlag } from './flags.js'

const handlers = () => import('../commands/packs.js')

export const packCommands: Command[] = [
  {
    name: 'packs inspect',
    operands: ['MANIFEST'],
    help: 'Check a pack manifest, and show what it holds',
    example: 'packs inspect packs/release/agentctl.pack.yaml',
    load: async () => (await handlers()).inspect,
  },
  {
    name: 'packs verify',
    operands: ['MANIFEST'],
    help: 'Compare a manifest with a digest',
    flags: { integrity: required('DIGEST', 'sha256: and 64 hex digits') },
    example: 'packs verify agentctl.pack.yaml --integrity "$DIGEST"',
    load: async () => (await handlers()).verify,
  },
  {
    name: 'packs lock',
    operands: ['FILE'],
    help: "Pin a workflow's packs in agentctl.pack.lock",
    flags: workspaceFlag,
    example: 'packs lock release.yaml',
    load: async () => (await handlers()).lock,
  },
  {
    name: 'packs update',
    operands: ['FILE'],
    help: 'Pin the packs again, as they are now',
    flags: { ...workspaceFlag, pack: text('NAME', 'A pack that must be among them') },
    example: 'packs update release.yaml',
    load: async () => (await handlers()).update,
  },
  {
    name: 'packs verify-lock',
    operands: ['FILE'],
    help: "Check a workflow's packs against the lock file",
    flags: workspaceFlag,
    example: 'packs verify-lock release.yaml --offline',
    load: async () => (await handlers()).verifyLock,
  },
]
