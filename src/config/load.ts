import { resolve } from 'node:path'
import type { Environment } from '../kernel/capability.js'
import { isJsonObject, type Json, type JsonObject, valueAt } from '../kernel/json.js'
import { configError } from '../kernel/operation-error.js'
import type { Secrets } from '../kernel/secrets.js'
import { asText } from '../matching/params.js'
import { merged } from '../matching/subset.js'
import type { Cluster, Config } from './config.js'
import { withEnvFile } from './env-file.js'
import { interpolate } from './interpolation.js'
import { type Layer, readLayer } from './layer.js'
import { type ConfigSearch, locateConfig } from './locate.js'
import { overrideLayers } from './overrides.js'
import { withoutLokiSettings } from './shapes/logs.js'
import { withoutUnservedMocks } from './shapes/mocks.js'
import { validated } from './validation.js'

export interface ConfigSource extends ConfigSearch {
  overlays?: string[]
  envFile?: string
  /** Hears of every credential in the config. */
  secrets: Secrets
}

export interface LoadedConfig {
  config: Config
  /** The checked settings, in the shape of their own version. */
  document: JsonObject
  hasOverlays: boolean
  /** What each overlay replaced. */
  overrides: { path: string; overlay: string }[]
}

export async function loadConfig(source: ConfigSource): Promise<LoadedConfig> {
  const file = locateConfig(source)
  const written = readLayer(file)
  const overlays = (source.overlays ?? []).map((name) => readLayer(resolve(source.workingDirectory, name)))
  const env = withEnvFile(file, source)
  const major = majorOf(interpolate({ version: written.value.version ?? '' }, env, false).version, file)

  const base = resolved(written, env, major)
  const layers = [base]
  const overrides: LoadedConfig['overrides'] = []
  let document = base.value
  const apply = (layer: Layer) => {
    layers.push(layer)
    document = merged(document, layer.value) as JsonObject
  }
  for (const overlay of overlays.map((layer) => resolved(layer, env, major))) {
    checkOverlayVersion(overlay, major)
    overrides.push(...replacedPaths(document, overlay.value).map((path) => ({ path, overlay: overlay.name })))
    apply(overlay)
  }
  overrideLayers(document, env).forEach(apply)

  source.secrets.learn(document)
  document = await validated(document, major, layers)
  return {
    config: normalised(document, file, major),
    document,
    hasOverlays: overlays.length > 0,
    overrides,
  }
}

export function majorOf(version: Json | undefined, file: string): Config['major'] {
  const text = asText(version ?? '')
  const major = ([1, 2, 3] as const).find((known) => text.split('.')[0] === String(known))
  if (major) return major
  throw configError(
    `${file} ${text ? `has version "${text}"` : 'has no version'}: it must be "1", "2" or "3"`,
    {
      detail: { config_version: text, tool_major: '3' },
    },
  )
}

function resolved(layer: Layer, env: Environment, major: number): Layer {
  return {
    ...layer,
    value: interpolate(withoutUnservedMocks(withoutLokiSettings(layer.value)), env, major > 1),
  }
}

function checkOverlayVersion({ name, value: { version } }: Layer, major: number): void {
  if (version === undefined || majorOf(version, name) === major) return
  throw configError(`the overlay ${name} has version "${asText(version)}", and the config has "${major}"`, {
    detail: { config_version: asText(version), tool_major: String(major), overlay: name },
  })
}

function replacedPaths(base: Json | undefined, over: Json, path: string[] = []): string[] {
  if (base === undefined || path[0] === 'version') return []
  if (!isJsonObject(base) || !isJsonObject(over)) return [path.join('.')]
  return Object.entries(over).flatMap(([key, value]) =>
    replacedPaths(valueAt(base, [key]), value, [...path, key]),
  )
}

function normalised(document: JsonObject, file: string, major: Config['major']): Config {
  const config = { ...(document as Omit<Config, 'file' | 'major'>), file, major }
  if (major === 3) return config
  const { clusters, patterns, topics, ...settings } = config.kafka
  if (Object.keys(settings).length === 0) return config
  const cluster: Cluster = { brokers: [], value_format: 'json', key_format: 'string', ...settings }
  return {
    ...config,
    kafka: { clusters: { ...clusters, default: cluster }, default_cluster: 'default', patterns, topics },
  }
}
