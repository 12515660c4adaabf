import { resolve } from 'node:path'
import type { Options } from '../known/options.js'
import { jsonIn, type Look, type Lookout, mapIn, textIn } from './lookout.js'
import { inventoryOf, npmAimedAt, scopeOf } from './npm-registry.js'
import { type LocalPackage, packageAt } from './package-content.js'

const NO_REGISTRY = 'Yarn could not say which registry it uses'

async function linesOf(lookout: Lookout, args: string[]) {
  const { exitCode, stdout } = await lookout.askTool([...args, '--json'])
  if (exitCode !== 0) throw new Error(NO_REGISTRY)
  return stdout.split('\n').map(jsonIn)
}

/** Yarn 1. */
export const yarnPublish =
  (options: Options): Look =>
  async (lookout) => {
    const local = await packageAt(resolve(lookout.cwd, options.operands[1] ?? '.'))
    // It lists its own settings and then npm's, and prefers npm's when it publishes.
    const [own, ofNpm] = (await linesOf(lookout, ['config', 'list']))
      .map(mapIn)
      .filter(({ type }) => type === 'inspect')
      .map(({ data }) => mapIn(data))
    const configured = (key: string) => textIn(ofNpm?.[key]) ?? textIn(own?.[key])
    const registry =
      textIn(mapIn(local.manifest.publishConfig).registry) ??
      configured(`${scopeOf(local.manifest) ?? ''}:registry`) ??
      options.get('--registry') ??
      configured('registry')
    if (!registry) throw new Error(NO_REGISTRY)
    return inventoryOf([npmAimedAt(registry, local, lookout)], options, lookout)
  }

/** Yarn 2 and later. Its `npm info` cannot be aimed at the registry that it publishes to. */
export const yarnNpmPublish =
  (options: Options): Look =>
  async (lookout) => {
    const source = await packageAt(lookout.cwd)
    // It runs no script after the upload.
    const scripts = Object.entries(mapIn(source.manifest.scripts)).filter(([name]) => name.startsWith('pre'))
    const local: LocalPackage = {
      ...source,
      manifest: { ...source.manifest, scripts: Object.fromEntries(scripts) },
    }
    const setting = async (name: string) =>
      (await linesOf(lookout, ['config', 'get', name, '--no-redacted']))[0]
    const scope = scopeOf(local.manifest)
    const ofScope = scope ? mapIn(mapIn(await setting('npmScopes'))[scope.slice(1)]) : {}
    const registry = (
      textIn(mapIn(local.manifest.publishConfig).registry) ??
      textIn(ofScope.npmPublishRegistry) ??
      textIn(ofScope.npmRegistryServer) ??
      textIn(await setting('npmPublishRegistry')) ??
      textIn(await setting('npmRegistryServer'))
    )?.replace(/\/$/, '')
    if (!registry) throw new Error(NO_REGISTRY)

    const address = registry.replace(/^https?:/, '')
    const registries = mapIn(await setting('npmRegistries'))
    const entry = registries[registry] ?? registries[address]
    const token =
      textIn(ofScope.npmAuthToken) ??
      textIn(entry ? mapIn(entry).npmAuthToken : await setting('npmAuthToken'))
    const login = token ? { [`npm_config_${address}/:_authToken`]: token } : {}
    return inventoryOf([npmAimedAt(registry, local, lookout, login)], options, lookout)
  }
