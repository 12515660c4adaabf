import type { LoadedConfig } from '../../config/load.js'
import type { Secrets } from '../../kernel/secrets.js'
import type { Generators } from '../../matching/generators.js'
import type { Connector } from '../../net/connector.js'
import type { Invocation } from './command.js'
import { jsonLine } from './output.js'

export interface RootInput {
  config?: string
  overlay?: string[]
  envFile?: string
  noTemplateVars?: boolean
  help?: boolean
  version?: boolean
}

/** A command that prints lines of its own. */
export interface Stream {
  started: boolean
  exitCode: number
}

export function createInvocation(
  root: RootInput,
  stream: Stream,
  shared: { generators: Generators; secrets: Secrets; signal: AbortSignal },
): Invocation {
  const { env } = process
  const workingDirectory = process.cwd()
  const search = { env, workingDirectory, file: root.config }
  const source = { ...search, overlays: root.overlay, envFile: root.envFile, secrets: shared.secrets }
  let loaded: Promise<LoadedConfig> | undefined
  let connector: Promise<Connector> | undefined
  const values = new Map<unknown, { value: unknown; close(): unknown }>()
  const loadConfig = () =>
    (loaded ??= import('../../config/load.js').then((module) => module.loadConfig(source)))
  return {
    ...shared,
    env,
    workingDirectory,
    search,
    loadConfig,
    config: async () => (await loadConfig()).config,
    connector: () =>
      (connector ??= import('../../net/connector.js').then(({ Connector }) => new Connector({ env }))),
    shared<Value>(create: () => Value, close?: (value: Value) => unknown) {
      if (!values.has(create)) {
        const value = create()
        values.set(create, { value, close: () => close?.(value) })
      }
      return values.get(create)?.value as Value
    },
    close: () => Promise.all([...values.values()].map((entry) => entry.close())),
    emit(line) {
      stream.started = true
      process.stdout.write(jsonLine(shared.secrets.redact(line)))
    },
    setExitCode(code) {
      stream.exitCode = code
    },
  }
}
