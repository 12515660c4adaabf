// Every package manager's probe asks through npm, which comes with Node and reads the same logins in `.npmrc`.
import { existsSync } from 'node:fs'
import { readdir, mkdtemp } from 'node:fs/promises'
import { join } from 'node:path'
import type { Environment } from '../../../kernel/capability.js'
import type { JsonObject } from '../../../kernel/json.js'
import type { Options } from '../known/options.js'
import {
  type Inventory,
  type Item,
  jsonIn,
  type Lookout,
  mapIn,
  type Reply,
  textIn,
  Unsure,
} from './lookout.js'
import { firstDifference, type LocalPackage } from './package-content.js'

/** A package that the command would upload, and how to make npm look where it would go. */
export interface Upload extends LocalPackage {
  npm(args: string[]): Promise<Reply>
}

export const scopeOf = ({ name }: JsonObject) => /^@[^/]+/.exec(textIn(name) ?? '')?.[0]

/** For the other package managers, once they have said which registry they would use. */
export function npmAimedAt(
  registry: string,
  local: LocalPackage,
  lookout: Lookout,
  env?: Environment,
): Upload {
  const scope = scopeOf(local.manifest)
  const aim = [`--registry=${registry}`, ...(scope ? [`--${scope}:registry=${registry}`] : [])]
  return { ...local, npm: (args) => lookout.run(['npm', ...aim, ...args], { env }) }
}

export async function inventoryOf(uploads: Upload[], options: Options, lookout: Lookout): Promise<Inventory> {
  const items: Item[] = []
  for (const upload of uploads) items.push(await itemOf(upload, options, lookout))
  return { items, stdout: items.map(({ name }) => `+ ${name}`).join('\n') }
}

async function itemOf(upload: Upload, options: Options, lookout: Lookout): Promise<Item> {
  const [packageName, version] = [textIn(upload.manifest.name), textIn(upload.manifest.version)]
  if (!packageName || !version || packageName.startsWith('-'))
    throw new Error('package.json lacks a name or a version')
  if (maySetVersion(upload))
    throw new Error(`a script of ${packageName} may change its version before the upload`)
  const name = `${packageName}@${version}`
  const { exitCode, stdout } = await ask(upload, ['view', name], lookout)
  const answer = mapIn([jsonIn(stdout) ?? null].flat()[0])
  if (exitCode === 0 && answer.version !== undefined)
    return {
      name,
      isThere: true,
      flaw: lookout.inDoubt ? await flawOf(upload, name, answer, options, lookout) : undefined,
    }

  const { code, summary } = mapIn(answer.error)
  if (code !== 'E404') throw new Error(`npm view ${name} failed with ${textIn(code) ?? `code ${exitCode}`}`)
  const lacksOnlyVersion = textIn(summary)?.startsWith('No match found for version')
  if (lacksOnlyVersion || (await wouldBeVisible(upload, options, lookout))) return { name, isThere: false }
  throw new Unsure(
    'the registry answered 404 and recognised no login. That proves nothing, since it would hide a private package too',
  )
}

/** Each try would then upload another version than the one that is looked for. */
function maySetVersion({ folder, manifest }: Upload): boolean {
  const scripts = folder ? mapIn(manifest.scripts) : {}
  return ['prepublish', 'prepublishOnly', 'prepack', 'prepare'].some((name) =>
    /(?<!--)\bversion\b|\bbump/.test(textIn(scripts[name]) ?? ''),
  )
}

/** With its usual cache, npm answers from there when the registry fails. */
function ask(upload: Upload, args: string[], { scratch }: Lookout): Promise<Reply> {
  const fresh = [`--cache=${join(scratch, 'cache')}`, '--prefer-online', '--no-offline', '--fetch-retries=0']
  return upload.npm([...args, '--json', '--loglevel=error', '--no-update-notifier', ...fresh])
}

/** A flag wins over `publishConfig`, and that over a variable. */
function settingOf(
  name: string,
  { manifest }: Upload,
  options: Options,
  { env }: Lookout,
): string | undefined {
  const inherited = env[`npm_config_${name}`] ?? env[`NPM_CONFIG_${name.toUpperCase()}`]
  return options.get(`--${name}`) ?? textIn(mapIn(manifest.publishConfig)[name]) ?? inherited
}

/** npm's own registry hides only restricted packages, which have a scope. Any other may hide all of them. */
async function wouldBeVisible(upload: Upload, options: Options, lookout: Lookout): Promise<boolean> {
  const scope = scopeOf(upload.manifest)
  // `npm config` refuses to run in a workspace, and `--no-workspaces` alone would hide the root's `.npmrc`.
  const { stdout: root } = await upload.npm(['prefix', '--loglevel=error'])
  const asRoot = [
    '--no-workspaces',
    ...(root === lookout.cwd || !existsSync(root) ? [] : [`--prefix=${root}`]),
  ]
  const configured = async (key: string) => {
    const { stdout } = await upload.npm(['config', 'get', key, ...asRoot, '--loglevel=error'])
    return /^https?:\S+$/.exec(stdout)?.[0]
  }
  const registry = (scope && (await configured(`${scope}:registry`))) ?? (await configured('registry'))
  if (registry === undefined) return false
  const isPublic = !scope || settingOf('access', upload, options, lookout) === 'public'
  if (isPublic && /^https:\/\/registry\.(?:npmjs\.org|yarnpkg\.com)\/?$/.test(registry)) return true
  const { exitCode, stdout } = await ask(upload, ['whoami', `--registry=${registry}`], lookout)
  return exitCode === 0 && textIn(jsonIn(stdout)) !== undefined
}

async function flawOf(
  upload: Upload,
  name: string,
  published: JsonObject,
  options: Options,
  lookout: Lookout,
) {
  const scripts =
    upload.folder && options.get('--ignore-scripts') !== 'true' ? mapIn(upload.manifest.scripts) : {}
  const lateScript = ['publish', 'postpublish'].find((script) => script in scripts)
  if (lateScript) return `nothing shows whether its ${lateScript} script has run`
  const tag = settingOf('tag', upload, options, lookout)
  if (tag && mapIn(published['dist-tags'])[tag] !== published.version)
    return `the tag ${tag} does not point at it`
  if (await isFromThisCommit(upload, published, lookout)) return undefined

  const folder = await mkdtemp(join(lookout.scratch, 'package-'))
  await ask(upload, ['pack', name, `--pack-destination=${folder}`, '--ignore-scripts'], lookout)
  const [archive] = await readdir(folder)
  if (archive === undefined) throw new Error(`${name} is there, but could not be fetched to compare it`)
  const path = await firstDifference(join(folder, archive), upload)
  return path && `its ${path} is not the one here, so it may be someone else's`
}

/** A build need not give the same bytes twice, so the commit that the registry has noted counts first. */
async function isFromThisCommit({ folder }: Upload, { gitHead }: JsonObject, lookout: Lookout) {
  if (folder === undefined || !textIn(gitHead)) return false
  const head = await lookout.run(['git', 'rev-parse', 'HEAD'], { cwd: folder }).catch(() => undefined)
  return head?.stdout === gitHead
}
