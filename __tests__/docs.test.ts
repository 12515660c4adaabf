import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import MarkdownIt from 'markdown-it'
import { globSync } from 'tinyglobby'
import { parse } from 'yaml'
import { agentctl, folderWith, repositoryRoot } from './support/bundle.js'

const read = (path: string) => readFileSync(join(repositoryRoot, path), 'utf8')
const find = (...patterns: string[]) => globSync(patterns, { cwd: repositoryRoot }).sort()
const tokensOf = (page: string) => new MarkdownIt().parse(read(page), {})
const isWorkflow = (text: string) => /^kind: Workflow$/m.test(text)

const pages = find('*.md', 'docs/**/*.md')
const blocks = pages.flatMap((page) =>
  tokensOf(page)
    .filter(({ type, info }) => type === 'fence' && info === 'yaml')
    .map(({ content, map }) => [`${page}:${map[0] + 1}`, content] as const),
)

test.each(find('examples/**/*.yaml').filter((path) => isWorkflow(read(path))))(
  '%s passes check',
  async (path) => {
    const cwd = folderWith()
    cpSync(join(repositoryRoot, 'examples'), join(cwd, 'examples'), { recursive: true })
    expect(await agentctl(['check', path], { cwd })).toMatchObject({
      exitCode: 0,
      envelope: { diagnostics: [] },
    })
  },
)

describe('the workflows in the docs', () => {
  // Without the envelope, a workflow is whole if it has its list of tasks, and takes no pack from elsewhere.
  // The steps of a GitHub job are told apart by the version in their `uses`.
  const isWhole = (text: string) =>
    isWorkflow(text) || (/^(steps|tasks):/m.test(text) && !/^packs:|uses: \S+@/m.test(text))
  const workflows = blocks.filter(([, text]) => isWhole(text))
  const nameOf = (text: string) =>
    /^# (\S+\.yaml)\n/.exec(text)?.[1] ?? (/^version: /m.test(text) ? 'agctl.yaml' : 'workflow.yaml')
  /** A block stands among the files of its page: the config, and those whose first line names them. */
  const folderOf = (place: string, text: string) => {
    const ofPage = blocks.filter(([other]) => other.split(':')[0] === place.split(':')[0])
    const texts = [...ofPage.map(([, other]) => other), text]
    return folderWith(Object.fromEntries(texts.map((each) => [nameOf(each), each])))
  }
  const needsNothing = (text: string) =>
    !/\b(run|once|packs|path|http|networkAllowlist|ephemeralHosts):|uses: (?!builtin\.|action:|workflow:|router)|approval: always|shell/.test(
      text,
    )

  test.each(workflows)('%s passes check', async (place, text) => {
    const cwd = folderOf(place, text)
    const env = { DATABASE_URL: 'postgresql://localhost/shop' }
    expect(await agentctl(['check', nameOf(text)], { cwd, env })).toMatchObject({ exitCode: 0 })
  })

  test.each(workflows.filter(([, text]) => needsNothing(text)))('%s runs', async (place, text) => {
    const cwd = folderOf(place, text)
    expect(await agentctl(['run', nameOf(text)], { cwd })).toMatchObject({ exitCode: 0 })
  })
})

test("the docs' and the examples' GitHub workflows pass actionlint, with the Action's real inputs and outputs", () => {
  const cwd = folderWith({
    'action.yml': read('action.yml'),
    'dist/action.js': '',
    'dist/post.js': '',
    '.git/HEAD': '',
    '.github/workflows/.keep': '',
  })
  const texts = [
    ...blocks.map(([, text]) => text).filter((text) => /^jobs:/m.test(text)),
    ...find('examples/*/github-workflow.yml').map(read),
  ]
  for (const [index, text] of texts.entries()) {
    const whole = /^on:/m.test(text) ? text : `on: push\n${text}`
    writeFileSync(
      join(cwd, `.github/workflows/${index}.yml`),
      whole.replaceAll('OWNER/agentctl-action@v1', './'),
    )
  }
  expect(texts.length).toBeGreaterThan(5)
  expect(spawnSync(join(repositoryRoot, '.tools/bin/actionlint'), { cwd, encoding: 'utf8' })).toMatchObject({
    stdout: '',
    status: 0,
  })
})

test('the generated pages are those that the definitions give', () => {
  const check = ['--import', 'tsx', 'scripts/docs/main.ts', '--check']
  expect(spawnSync(process.execPath, check, { cwd: repositoryRoot, encoding: 'utf8' })).toMatchObject({
    stderr: expect.not.stringMatching(/Error|out of date/),
    status: 0,
  })
})

test('every YAML block parses', () => {
  for (const [place, text] of blocks)
    expect([place, typeof parse(text, { logLevel: 'error' })]).toEqual([place, 'object'])
})

test('every link within the repository leads somewhere, and the README leads to every page', () => {
  const anchorsOf = (page: string) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const links = pages.flatMap((page) =>
    tokensOf(page)
      .flatMap(({ children }) => children ?? [])
      .map((token) => token.attrGet('href'))
      .filter((href) => href && !/^https?:/.test(href))
      .map((href) => {
        const [path, anchor] = href.split('#')
        return { page, target: path ? join(dirname(page), path) : page, anchor }
      }),
  )
  const isBroken = ({ target, anchor }) =>
    !existsSync(join(repositoryRoot, target)) || (anchor && !anchorsOf(target).includes(anchor))
  expect(links.filter(isBroken)).toEqual([])
  const linked = links.filter(({ page }) => page === 'README.md').map(({ target }) => target)
  expect(['README.md', ...linked]).toEqual(expect.arrayContaining(pages))
})
