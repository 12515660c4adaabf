import type { JsonSchema } from '../kernel/schema.js'
import { a2aPeer, action, mcpServer } from './schema/actions.js'
import { agent, anthropicOptions, fakeOptions, openaiOptions, provider, tool } from './schema/agents.js'
import {
  choice,
  flag,
  identifierNames,
  list,
  named,
  or,
  processVariables,
  prose,
  shape,
  text,
  values,
} from './schema/fields.js'
import { variableFields } from './schema/fields.js'
import { pack, packTrust } from './schema/packs.js'
import { policy, secretReference } from './schema/policy.js'
import { compensation, memory, runtime } from './schema/runtime.js'
import { services } from './schema/services.js'
import { retry, steps, subworkflow, task, tasks } from './schema/tasks.js'

export const API_VERSION = 'agentctl.dev/v1'

/** Secret references are checked one by one, with a code of their own, so here any value may stand for one. */
export const definitions = { task, retry, secret: { description: secretReference.description } }

const metadata = shape(
  'What the workflow is.',
  {
    name: text('Its name, as reports show it.', { pattern: '\\S' }),
    description: prose('What it is for.'),
    labels: named('Labels for your own use.', { type: 'string' }),
  },
  ['name'],
)

export const spec = shape('What the workflow does.', {
  tasks,
  steps,
  inputs: or({}, values('Default inputs, read as inputs.NAME.')),
  outputs: or({}, values("The run's output, with placeholders. Empty: every task's output.")),
  ...variableFields,
  env: processVariables("Variables for every process. A task's own env goes over them."),
  services,
  exclusive: flag('In a run of many files, no other runs beside this one.'),
  policy: or({}, policy),
  runtime: or({}, runtime),
  memory: or({}, memory),
  compensation: or({}, compensation),
  actions: or({}, named('Actions by name.', action)),
  subworkflows: or({}, named('Sub-workflows by name.', subworkflow)),
  providers: or({}, named('Model providers by name.', provider)),
  agents: or({}, named('Agents by name.', agent)),
  tools: or({}, named('Tools by name.', tool, { propertyNames: identifierNames })),
  mcpServers: or({}, named('MCP servers by name.', mcpServer)),
  a2aPeers: or({}, named('A2A peers by name.', a2aPeer)),
  packs: or([], list('The packs to load.', pack)),
  packTrust: or({}, packTrust),
  output: shape('Accepted, and without effect.', {
    verbose: flag('Without effect: use --verbose.'),
    showDiff: flag('Without effect: use --diff.'),
  }),
})

export const envelope = shape(
  'An agentctl workflow.',
  {
    apiVersion: choice('The version of this format.', [API_VERSION]),
    kind: choice('Always Workflow.', ['Workflow']),
    metadata,
    spec,
  },
  ['apiVersion', 'kind', 'metadata', 'spec'],
)

const workflow: JsonSchema = { ...envelope, definitions }

export const schemas = {
  workflow,
  secretReference,
  fakeOptions,
  openaiOptions,
  anthropicOptions,
  noOptions: shape('This kind of provider has no options.', {}),
} satisfies Record<string, JsonSchema>
