import { resolve } from 'node:path'
import type { Options } from '../known/options.js'
import { type Look, type Lookout, mapIn, textIn } from './lookout.js'
import { inventoryOf, type Upload } from './npm-registry.js'
import { type LocalPackage, packageAt } from './package-content.js'

const picksWorkspaces = /^(?:-w|-ws|--(?:ws|workspaces?|include-workspace-root))$/
const picksRegistry = /^--(?:(?:@[^:]+:)?registry|scope|userconfig|globalconfig|\/\/.*)$/

const flagsLike = (pattern: RegExp, given: Options['all']) =>
  given.filter(([name]) => pattern.test(name)).map(([name, value]) => `${name}=${value}`)

export const npmPublish =
  (options: Options): Look =>
  async (lookout) => {
    const packages = await packagesOf(options, lookout)
    return inventoryOf(
      packages.map((local) => uploadOf(local, options, lookout)),
      options,
      lookout,
    )
  }

async function packagesOf({ operands, all }: Options, lookout: Lookout): Promise<LocalPackage[]> {
  const [, target = '.'] = operands
  const workspaces = flagsLike(picksWorkspaces, all).map((flag) => flag.replace(/^-ws=/, '--workspaces='))
  if (workspaces.length === 0 || target !== '.') {
    const local = await packageAt(resolve(lookout.cwd, target))
    if (local.manifest.workspaces && (await settingsPickWorkspaces(lookout)))
      throw new Error("npm's settings choose workspaces that the command does not name")
    return [local]
  }
  const { exitCode, stdout } = await lookout.askTool([
    'exec',
    ...workspaces,
    '--call',
    'node -p "process.cwd()"',
  ])
  if (exitCode !== 0) throw new Error('npm could not list the workspaces')
  const packages = await Promise.all(stdout.split(/\r?\n/).map(packageAt))
  return packages.filter(({ manifest }) => !manifest.private)
}

async function settingsPickWorkspaces(lookout: Lookout): Promise<boolean> {
  const { exitCode, stdout } = await lookout.askTool(['config', 'get', 'workspace', 'workspaces'])
  return exitCode !== 0 || /^workspace(?:=\S|s=true)/m.test(stdout)
}

/** `npm view` does not read `publishConfig`. As flags, its registries rank as they do for `npm publish`. */
function uploadOf(local: LocalPackage, { all }: Options, lookout: Lookout): Upload {
  const configured = Object.entries(mapIn(local.manifest.publishConfig)).map(
    ([key, value]): [string, string] => [`--${key}`, textIn(value) ?? ''],
  )
  const aim = flagsLike(picksRegistry, [...configured, ...all])
  return { ...local, npm: (args) => lookout.askTool([...aim, ...args]) }
}
