import type { JsonSchema } from '../../kernel/schema.js'
import { definitions } from '../document.schema.js'
import { action } from '../schema/actions.js'
import { agent, tool } from '../schema/agents.js'
import { choice, identifierNames, list, named, or, prose, shape, text, texts } from '../schema/fields.js'
import { integrity, packName, packSignature, packSource } from '../schema/packs.js'
import { policy } from '../schema/policy.js'
import { subworkflow } from '../schema/tasks.js'

export const LOCK_VERSION = 'agentctl.dev/pack-lock/v1'

const dependency = shape(
  'Another pack that loads with this one.',
  { version: text('The versions that will do.'), source: packSource, signature: packSignature },
  ['version', 'source'],
)

const manifest = shape(
  'A pack manifest.',
  {
    apiVersion: choice('The version of this format.', ['agentctl.dev/pack/v1alpha1']),
    name: packName,
    description: prose('What it is for.'),
    version: text('Its version, such as 1.2.0.'),
    agentctl: text('The levels of the workflow format that it is written for, such as ">=0.3.0, <1.0.0".'),
    dependencies: or({}, named('Other packs by name.', dependency)),
    actions: or({}, named('Actions by name.', action)),
    agents: or({}, named('Agents by name.', agent)),
    tools: or({}, named('Tools by name.', tool, { propertyNames: identifierNames })),
    workflows: or({}, named('Sub-workflows by name.', subworkflow)),
    files: or(
      {},
      named('The digest of each of its other files, by path.', integrity, { maxProperties: 256 }),
    ),
    capabilities: texts('For readers only.'),
    providers: texts('For readers only.'),
    policyDefaults: policy,
  },
  ['apiVersion', 'name', 'version', 'agentctl'],
)

const trust = shape(
  'Who vouched for it.',
  {
    status: choice('Whether it is signed.', ['unsigned', 'sigstore']),
    identity: text("The signer's identity."),
    issuer: text("The signer's issuer."),
    bundle_integrity: integrity,
  },
  ['status'],
)

const lockedPack = shape(
  'One pack, as it was when it was locked.',
  {
    name: packName,
    version: text('Its version.'),
    source: packSource,
    integrity,
    compatibility: text("The manifest's agentctl range."),
    dependencies: or({}, named('The version of each pack that it needs.', { type: 'string' })),
    signature: packSignature,
    trust,
  },
  ['name', 'version', 'source', 'integrity', 'compatibility', 'trust'],
)

const lock = shape(
  'A pack lock file.',
  {
    apiVersion: choice('The version of this format.', [LOCK_VERSION]),
    agentctl: text('The version that wrote it. Any is accepted.'),
    packs: list('Every pack, by name.', lockedPack),
  },
  ['apiVersion', 'agentctl', 'packs'],
)

export const schemas = { manifest: { ...manifest, definitions }, lock } satisfies Record<string, JsonSchema>
