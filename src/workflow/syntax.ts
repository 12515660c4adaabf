// A workflow file as it is written, once it has passed the schema and its defaults are filled in.
import type * as Defined from '../kernel/definitions.js'
import type { Json, JsonObject } from '../kernel/json.js'
import type { Plan, PlanTask, Retry } from '../kernel/plan.js'
import type { NetworkPolicy, Policy } from '../kernel/policy.js'

export interface DocumentSyntax {
  metadata?: { name: string }
  spec?: SpecSyntax
}

export interface VariablesSyntax {
  vars?: JsonObject
  varsFiles?: string[]
}

/** The named items that a pack can hold too. */
export interface ItemsSyntax {
  actions: Record<string, ActionSyntax>
  agents: Record<string, AgentSyntax>
  tools: Record<string, ToolSyntax>
  subworkflows: Record<string, SubworkflowSyntax>
}

type WithRawHeaders<Definition> = Omit<Definition, 'headers'> & { headers: JsonObject }

export interface SpecSyntax extends VariablesSyntax, ItemsSyntax {
  tasks?: TaskListSyntax
  steps?: (StepSyntax | null)[]
  inputs: JsonObject
  outputs: JsonObject
  exclusive?: boolean
  env?: JsonObject
  policy: Omit<Policy, 'network'> & { network: Omit<NetworkPolicy, 'customCa'> & { customCa?: Json } }
  runtime: {
    maxConcurrency: number
    defaultTimeoutSeconds: number
    budgets: Record<string, number>
    pricing?: Defined.Pricing
  }
  memory: { working: JsonObject; longTerm: Defined.LongTermMemoryDefinition }
  compensation: Plan['compensation']
  services?: Record<string, ServiceSyntax>
  providers: Record<string, ProviderSyntax>
  mcpServers: Record<string, WithRawHeaders<Defined.McpServerDefinition>>
  a2aPeers: Record<string, WithRawHeaders<Defined.A2aPeerDefinition>>
  packs: PackSyntax[]
  packTrust: {
    unsigned: 'warn' | 'deny' | 'allow'
    identities: SignerSyntax[]
    allowUnsignedProcess: boolean
    trustedRoot?: string
  }
}

export interface ServiceSyntax extends Pick<CallSyntax, 'run' | 'shell' | 'env' | 'cwd'> {
  baseUrl?: string
  healthPath?: string
  timeoutSeconds?: number
  headers?: JsonObject
  openapi?: string
  scope?: 'runner'
}

export interface SignerSyntax {
  identity: string
  issuer: string
}

export interface PackSyntax {
  name: string
  version: string
  source?: Partial<Record<'path' | 'git' | 'rev' | 'url' | 'integrity' | 'manifest', string>>
  signature?: SignerSyntax & { bundle: string }
  path?: string
  integrity?: string
}

export type ProviderSyntax = WithRawHeaders<Omit<Defined.ProviderDefinition, 'credential'>> & {
  credential?: Json
}

export type ActionSyntax = Partial<Omit<Defined.ActionDefinition, 'env'>> & {
  kind: string
  with?: JsonObject
  env?: JsonObject
}

export interface AgentSyntax
  extends Omit<Defined.AgentDefinition, 'tools' | 'structuredOutput'>, VariablesSyntax {
  structuredOutput?: Defined.AgentDefinition['structuredOutput'] | string
  instructions?: string
  tools: string[]
  retry?: Retry
}

export type ToolSyntax = Defined.ToolDefinition

export interface SubworkflowSyntax {
  version: string
  inputSchema: JsonObject
  outputSchema: JsonObject
  inputs: JsonObject
  outputs: JsonObject
  tasks: TaskListSyntax
}

/** `null` stands for a task that was too broken to read, so that the others keep their places. */
export type TaskListSyntax = (TaskSyntax | null)[]

export type StepSyntax = Omit<TaskSyntax, 'id'> & { id?: string }

export interface CallSyntax {
  uses?: string
  http?: string
  with?: JsonObject
  run?: string | string[]
  once?: string | string[]
  shell?: 'bash'
  env?: JsonObject
  cwd?: string
  within?: number
}

export interface ProbeSyntax extends CallSyntax {
  notApplied?: JsonObject
}

export interface EffectSyntax extends CallSyntax {
  retry?: Retry
  timeoutSeconds?: number
}

interface RouteSyntax {
  select: string
  cases: { equals: Json; tasks: string[] }[]
  default: string[]
}

export interface TaskSyntax
  extends
    EffectSyntax,
    VariablesSyntax,
    Partial<Pick<PlanTask, 'failure' | 'approval' | 'scope' | 'idempotency' | 'memoryWrites'>> {
  id: string
  name?: string
  tags?: string[]
  needs?: string[]
  when?: string
  always?: boolean
  teardown?: boolean
  precondition?: boolean
  reads?: string[]
  produces?: string[]
  secrets?: string[]
  expect?: Json
  outputSchema?: JsonObject
  reconcile?: ProbeSyntax
  compensate?: EffectSyntax
  foreach?: { items?: Json[] | string; file?: string; as: string; key?: string; maxItems?: number }
  matrix?: { axes: Record<string, Json[]>; maxItems: number }
  loop?: { maxIterations: number; while: string; initial: Json }
  route?: RouteSyntax
}
