import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Json, JsonObject } from '../../../kernel/json.js'
import type { Options } from '../known/options.js'
import { jsonIn, type Item, type Look, type Lookout, mapIn, textIn } from './lookout.js'
import { digestOfFile, filesNamedBy } from './named-files.js'

const mapsIn = (value: Json | undefined) => (Array.isArray(value) ? value.map(mapIn) : [])

export const ghReleaseCreate =
  (options: Options): Look =>
  async (lookout) => {
    const [, , tag = ''] = options.operands
    const name = `the release ${tag}`
    const repository = options.get('-R', '--repo')
    const ask = (...args: string[]) =>
      lookout.askTool(['release', ...args, ...(repository ? ['--repo', repository] : [])])
    const viewed = await ask('view', tag, '--json', 'assets,body,isDraft,isPrerelease,name,url')
    if (viewed.exitCode === 0) {
      const release = mapIn(jsonIn(viewed.stdout))
      const faults = await faultsOf(release, options, lookout)
      return { items: [{ name, isThere: true, ...faults }], stdout: textIn(release.url) }
    }
    // gh says the same of a repository that it may not see, and when its search for a draft fails.
    const listed = /^release not found$/m.test(viewed.stderr) && (await ask('list', '--json', 'tagName'))
    const releases = listed && listed.exitCode === 0 ? jsonIn(listed.stdout) : undefined
    if (!Array.isArray(releases) || mapsIn(releases).some(({ tagName }) => tagName === tag))
      throw new Error(`gh could not tell whether there is a release ${tag}`)
    return { items: [{ name, isThere: false }] }
  }

type Faults = Pick<Item, 'flaw' | 'lacks'>

async function faultsOf(release: JsonObject, options: Options, { cwd, inDoubt }: Lookout): Promise<Faults> {
  const faults = inDoubt ? await differencesOf(release, options, cwd) : {}
  if (release.isDraft === false) return faults
  // gh makes a draft, uploads the assets, and then publishes it.
  if (!faults.lacks?.length) return { flaw: 'it is a draft: finish it or delete it' }
  const advice = 'Upload the rest by hand, publish it, and then answer applied.'
  return { flaw: `it is a draft without ${faults.lacks.join(', ')}. ${advice}` }
}

async function differencesOf(release: JsonObject, options: Options, cwd: string): Promise<Faults> {
  const title = options.get('-t', '--title')
  if (
    (title && release.name !== title) ||
    release.isPrerelease !== (options.get('-p', '--prerelease') === 'true')
  )
    return { flaw: `its title or its mark as a prerelease differs, so it may be someone else's` }
  // Generated notes follow those that were given.
  const notes = options.get('-n', '--notes') ?? ''
  if (!unwrapped(textIn(release.body) ?? '').includes(unwrapped(notes)))
    return { flaw: `its notes differ, so it may be someone else's` }
  const patterns = options.operands.slice(3).map((word) => word.replace(/(?<=.)#.*/s, ''))
  const lacks: string[] = []
  for (const file of await filesNamedBy(patterns, cwd)) {
    const asset = mapsIn(release.assets).find(
      ({ name }) => plain(textIn(name) ?? '') === plain(basename(file)),
    )
    if (asset?.state !== 'uploaded') {
      lacks.push(basename(file))
      continue
    }
    // GitHub Enterprise Server and older versions of gh give no digest.
    const isSame = textIn(asset.digest)
      ? asset.digest === `sha256:${await digestOfFile(file, 'sha256')}`
      : asset.size === (await stat(file)).size
    if (!isSame) return { flaw: `its ${basename(file)} is not the one here` }
  }
  return { lacks }
}

const unwrapped = (text: string) => text.replace(/\s+/g, ' ').trim()

/** GitHub puts dots for the unusual characters in an asset's name. */
const plain = (name: string) => name.replace(/[^\w-]+/g, '.')
