// twine cannot ask an index anything, so curl reads the simple index, with the command's proxies and login.
import { readFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, resolve } from 'node:path'
import type { Options } from '../known/options.js'
import type { Item, Look, Lookout } from './lookout.js'
import { digestOfFile, filesNamedBy } from './named-files.js'

interface Index {
  /** Ends in `simple/`. */
  url: string
  /** PyPI and TestPyPI hide no project. */
  isPublic: boolean
  /** curl's options for it, by name. */
  access: Partial<Record<string, string>>
}

const defaultUrls: Partial<Record<string, string>> = {
  pypi: 'https://upload.pypi.org/legacy/',
  testpypi: 'https://test.pypi.org/legacy/',
}

export const twineUpload =
  (options: Options): Look =>
  async (lookout) => {
    const index = await indexOf(options, lookout)
    const named = await filesNamedBy(options.operands.slice(1), lookout.cwd)
    // Signatures and attestations go with the file that they are for.
    const files = named.filter((file) => !/\.(?:asc|attestation)$/.test(file))
    const projects = new Map<string, Map<string, string>>()
    const items: Item[] = []
    for (const file of files) {
      const name = basename(file)
      const project = projectOf(name)
      const listed = projects.get(project) ?? (await filesOf(project, index, lookout))
      projects.set(project, listed)
      const fragment = listed.get(name.toLowerCase())
      const flaw = fragment !== undefined && lookout.inDoubt ? await flawOf(file, fragment) : undefined
      items.push({ name, isThere: fragment !== undefined, flaw })
    }
    return { items }
  }

function projectOf(fileName: string): string {
  const [, name] =
    /^([\w.]+)-.*\.whl$/.exec(fileName) ?? /^([\w.-]+)-\d[^-]*\.(?:tar\.gz|zip)$/.exec(fileName) ?? []
  if (name === undefined) throw new Error(`${fileName} is not named like a wheel or a source archive`)
  return normalised(name)
}

/** A list of projects may spell a name as its author did, and a listing of folders ends it in a slash. */
const normalised = (name: string) =>
  name
    .toLowerCase()
    .replace(/[-_.]+/g, '-')
    .replace(/\/$/, '')

async function flawOf(file: string, fragment: string): Promise<string | undefined> {
  const [, algorithm, digest] = /^(sha256|sha512|md5)=(\w+)$/.exec(fragment) ?? []
  if (algorithm === undefined) return 'the index gives no digest to compare'
  return digest === (await digestOfFile(file, algorithm)) ? undefined : 'it is not the file here'
}

async function indexOf(options: Options, { cwd, env }: Lookout): Promise<Index> {
  const setting = (variable: string, ...flags: string[]) =>
    options.get(...flags) ?? (env[variable] || undefined)
  const givenUrl = setting('TWINE_REPOSITORY_URL', '--repository-url')
  const name = setting('TWINE_REPOSITORY', '-r', '--repository') ?? 'pypi'
  const path = (options.get('--config-file') ?? '~/.pypirc').replace(/^~/, () => env.HOME ?? homedir())
  const section = givenUrl ? {} : sectionOf(await readFile(resolve(cwd, path), 'utf8').catch(() => ''), name)
  const uploadUrl = givenUrl ?? section.repository ?? defaultUrls[name]
  if (!uploadUrl || !/^https?:\/\//.test(uploadUrl))
    throw new Error('the address of the repository is not known')

  const url = uploadUrl
    .replace('://upload.pypi.org/', '://pypi.org/')
    .replace(/(?:\/legacy)?\/?$/, '/simple/')
  const isPublic = /^https:\/\/(?:test\.)?pypi\.org\//.test(url)
  const username = setting('TWINE_USERNAME', '-u', '--username') ?? section.username ?? '__token__'
  const password = setting('TWINE_PASSWORD', '-p', '--password') ?? section.password
  const access = {
    user: password && !isPublic ? `${username}:${password}` : undefined,
    cacert: setting('TWINE_CERT', '--cert') ?? section.ca_cert ?? env.REQUESTS_CA_BUNDLE,
    cert: options.get('--client-cert') ?? section.client_cert,
  }
  return { url, isPublic, access }
}

function sectionOf(ini: string, name: string): Partial<Record<string, string>> {
  const section = ini.split(/^(?=\[)/m).find((part) => part.startsWith(`[${name}]`)) ?? ''
  const entries = [...section.matchAll(/^[ \t]*(\w+)[ \t]*[=:](.*)$/gm)]
  return Object.fromEntries(entries.map(([, key = '', value = '']) => [key.toLowerCase(), value.trim()]))
}

/** By each file's name in lower case, what its link has after the `#`. */
async function filesOf(project: string, index: Index, lookout: Lookout): Promise<Map<string, string>> {
  const { status, links } = await pageAt(`${project}/`, index, lookout)
  // A page of another kind, such as a login form, has no link to a distribution.
  if (status === 200 && [...links.keys()].some((name) => /\.(?:whl|tar\.gz|zip)$/.test(name))) return links
  // An index may send on to PyPI for a project that it lacks. That is not followed.
  if (![302, 303, 404].includes(status))
    throw new Error(`the index did not list ${project} (status ${status})`)
  if (index.isPublic && status === 404) return new Map()
  // The address of any other index is a guess, which its list of projects confirms.
  const all = index.access.user ? await pageAt('', index, lookout) : undefined
  if (all?.status === 200 && ![...all.links.keys()].map(normalised).includes(project)) return new Map()
  throw new Error(`the index shows no ${project}, but may be hiding it`)
}

async function pageAt(path: string, { url, access }: Index, lookout: Lookout) {
  const settings = Object.entries({ ...access, url: url + path, header: 'Accept: text/html' })
  // On standard input, the login shows in no list of processes.
  const stdin = settings
    .map(([name, value]) => (value ? `${name} = ${JSON.stringify(value)}\n` : ''))
    .join('')
  const words = [
    'curl',
    '--disable',
    '--silent',
    '--globoff',
    '--write-out',
    '\n%{http_code}',
    '--config',
    '-',
  ]
  const { exitCode, stdout } = await lookout.run(words, { stdin })
  if (exitCode !== 0) throw new Error(`the index could not be read: curl exited with code ${exitCode}`)
  const anchors = [...stdout.matchAll(/<a\s[^<]*?href=["'][^"'#]*#?([^"']*)["'][^<]*>([^<>]*)<\/a>/gi)]
  const links = new Map(anchors.map(([, fragment = '', text = '']) => [text.trim().toLowerCase(), fragment]))
  return { status: Number(stdout.slice(-3)), links }
}
