import type { Json } from '../kernel/json.js'
import { configError, type OperationErrorType } from '../kernel/operation-error.js'
import { withSuggestion } from '../text/suggest.js'
import type { Logs } from './shapes/logs.js'
import type { Mocks } from './shapes/mocks.js'
import type { GrpcConfig } from './shapes/grpc.js'

/** `agctl.yaml` in the shape of version 3, whatever version it was written in. Keys are spelt as in the file. */
export type Config = {
  /** Absolute. */
  file: string
  version: string
  /** In version 1, `match` reads a message's value or a response's body. Later it reads the whole of either. */
  major: 1 | 2 | 3
  services: Record<string, Service>
  kafka: {
    /** The broker settings of versions 1 and 2 are the cluster `default`. */
    clusters: Record<string, Cluster>
    default_cluster?: string
    patterns: Record<string, Pattern>
    topics: Record<string, Topic>
  }
  database: { connections: Record<string, Connection>; templates: Record<string, SqlTemplate> }
  grpc: GrpcConfig
  logs: Logs
  templates: Record<string, HttpTemplate>
  mocks?: Mocks
  defaults: { timeout_seconds?: number; database_connection?: string }
}

type Service = {
  base_url: string
  health_path?: string
  timeout_seconds?: number
  headers?: Record<string, string>
  openapi?: string
  scope?: 'runner'
  run?: string | string[]
  shell?: 'bash'
  cwd?: string
  env?: Record<string, string>
}

export type HttpTemplate = {
  description?: string
  method: string
  service: string
  path: string
  headers: Record<string, string>
  body?: Json
}

export type Cluster = {
  brokers: string[]
  default_consumer_group?: string
  schema_registry_url?: string
  schema_registry?: {
    auth?: 'plaintext' | 'basic' | 'mtls'
    basic_auth?: { username?: string; password?: string }
    ssl?: KafkaSsl
  }
  timeout_seconds?: number
  ssl?: KafkaSsl
  sasl?: { mechanism: 'PLAIN' | 'SCRAM-SHA-256' | 'SCRAM-SHA-512'; username: string; password: string }
  value_format: Format
  key_format: Format
  partitioner?: Partitioner
}

export type RegistryFormat = 'avro' | 'protobuf' | 'json_schema'
export type Format = 'json' | 'string' | RegistryFormat
export type SubjectStrategy = 'topic' | 'record' | 'topic_record'
export type Partitioner = 'crc32' | 'murmur2'

export type KafkaSsl = {
  ca_location?: string
  certificate_location?: string
  key_location?: string
  key_password?: string
  endpoint_identification_algorithm?: string
  security_protocol?: 'PLAINTEXT' | 'SSL' | 'SASL_SSL' | 'SASL_PLAINTEXT'
}

export type Pattern = { description?: string; topic: string; match?: string; cluster?: string }

type Topic = {
  cluster?: string
  value_format?: Format
  key_format?: Format
  partitioner?: Partitioner
  subject_strategy?: SubjectStrategy
}

export type Connection = {
  /** Checked when the connection is used. */
  type: string
  url?: string
  host?: string
  port?: number
  dbname?: string
  user?: string
  password?: string
  default: boolean
  writable: boolean
  options: Record<string, Json>
}

type SqlTemplate = { description?: string; connection?: string; sql: string; mode: 'read' | 'write' }

/** An error or a warning about the setting at `path`. */
export type Remark = { path: string; message: string }

/** The cluster of a call that names none. */
export function defaultCluster({ clusters, default_cluster }: Config['kafka']): string | undefined {
  const [only, another] = Object.keys(clusters)
  return default_cluster ?? (another === undefined ? only : undefined)
}

/** The connection of a call that names none. More than one is a fault in the config. */
export function defaultConnections({ defaults, database: { connections } }: Config): string[] {
  if (defaults.database_connection !== undefined) return [defaults.database_connection]
  return Object.keys(connections).filter((name) => connections[name]?.default)
}

interface Lookup {
  /** Such as `service` or `database template`. */
  noun: string
  /** The task's argument that gave the name. */
  at?: string
  type?: OperationErrorType
  detail: Record<string, string>
}

/** An entry of one of the config's maps, or an error that suggests the nearest name. */
export function named<Entry>(entries: Record<string, Entry>, name: string, { noun, ...rest }: Lookup): Entry {
  const entry = Object.hasOwn(entries, name) ? entries[name] : undefined
  if (entry !== undefined) return entry
  throw configError(withSuggestion(`the config has no ${noun} "${name}"`, name, Object.keys(entries)), rest)
}
