import { resolve } from 'node:path'
import type { Options } from '../known/options.js'
import { type Look, mapIn, textIn } from './lookout.js'
import { inventoryOf, npmAimedAt, scopeOf } from './npm-registry.js'
import { packageAt } from './package-content.js'

export const pnpmPublish =
  (options: Options): Look =>
  async (lookout) => {
    const folder = resolve(lookout.cwd, options.get('-C', '--dir') ?? '.')
    const source = await packageAt(resolve(folder, options.operands[1] ?? '.'))
    const publishConfig = mapIn(source.manifest.publishConfig)
    const directory = textIn(publishConfig.directory)
    const packed = source.folder && directory ? await packageAt(resolve(source.folder, directory)) : source
    const local = { ...packed, manifest: { ...packed.manifest, scripts: source.manifest.scripts ?? {} } }

    const configured = async (key: string) => {
      const { exitCode, stdout } = await lookout.askTool(['--dir', folder, 'config', 'get', key])
      if (exitCode !== 0) throw new Error('pnpm could not say which registry it uses')
      return /https?:[^\s"]+/.exec(stdout)?.[0]
    }
    const scope = scopeOf(local.manifest)
    const ofScope =
      scope && (textIn(publishConfig[`${scope}:registry`]) ?? (await configured(`${scope}:registry`)))
    const named = [ofScope, options.get('--registry'), textIn(publishConfig.registry)].flatMap(
      (url) => url ?? [],
    )
    // Which of them wins depends on pnpm's version.
    if (new Set(named.map((url) => url.replace(/\/$/, ''))).size > 1)
      throw new Error('the scope, --registry and publishConfig do not name the same registry')
    const registry = named[0] ?? (await configured('registry')) ?? 'https://registry.npmjs.org/'
    return inventoryOf([npmAimedAt(registry, local, lookout)], options, lookout)
  }
