import { TaskError } from '../../kernel/failure.js'
import type { Secrets } from '../../kernel/secrets.js'
import { fieldsOf } from '../../workflow/templates.js'
import { fitting, MOST_CHARACTERS } from './bounds.js'
import { type Change, changesIn, numberedLines, patchesIn, titleOf } from './changes.js'
import { compare } from './comparison.js'
import { relativePath, trackedFiles } from './paths.js'
import { badArgument, repoKind } from './repo-kind.js'

const MOST_FILES = 200

interface Request {
  base?: string
  path?: string
  offset?: number
  maxCharacters?: number
}

interface Page {
  files: (Change & { shown: boolean })[]
  lines: string[]
  notes: string[]
}

export const diff = repoKind<Request>(
  ({ base = 'the base' }) => `diff against ${base}`,
  async ({ base, path, offset = 0, maxCharacters = MOST_CHARACTERS }, repo) => {
    const start = relativePath(path)
    const { prefix } = repo.checkout
    const comparison = await compare(base, repo).catch((error: unknown) => {
      const isModelsBase = base && !Object.hasOwn(fieldsOf(repo.context.call.input), 'base')
      if (isModelsBase || !(error instanceof TaskError)) throw error
      throw new TaskError(error.kind, error.message, { endsAgent: true, ...error.details })
    })
    const relative = prefix ? [`--relative=${prefix}`] : []
    const changesAt = async (options: string[], pathspecs?: string[]) =>
      changesIn(await comparison.diff(['--name-status', '-z', ...options], pathspecs))

    const all = await changesAt(relative)
    const selected = all.filter(({ file }) => !start || `${file}/`.startsWith(`${start}/`))
    if (start && selected.length === 0) await trackedFiles({ path }, repo)
    const isOneFile = selected.length === 1
    const listed = isOneFile
      ? selected
      : fitting(selected.slice(offset, offset + MOST_FILES), (change) => titleOf(change).length)
    // A rename is seen as one only together with its old name.
    const pathspecs = listed.flatMap(({ file, from }) =>
      [file, ...(from === undefined ? [] : [from])].map((name) => `:(literal)${prefix}${name}`),
    )
    const patches = new Map<string, string>()
    if (listed.length > 0) {
      const names = await changesAt(relative, pathspecs)
      const { text, isCut } = await comparison.patch(relative, pathspecs)
      const parts = patchesIn(text).slice(0, isCut ? -1 : undefined)
      parts.forEach((part, index) => patches.set(names[index]?.file ?? '', part))
    }

    const { secrets } = repo.context
    const { files, lines, notes } =
      isOneFile && listed[0]
        ? partOfFile(listed[0], patches, { offset, maxCharacters }, secrets)
        : wholeFiles(listed, patches, maxCharacters, secrets)
    const next = offset + listed.length
    if (!isOneFile && next < selected.length)
      notes.push(`${selected.length - next} more changed files are not listed. Go on with offset ${next}.`)
    const outside =
      prefix && !start ? (await changesAt([])).filter(({ file }) => !file.startsWith(prefix)) : []
    if (outside.length > 0) notes.push(`${outside.length} changed files are outside the working directory.`)
    return {
      base: comparison.base,
      head: comparison.head,
      total: selected.length,
      leftOut: notes.join(' ') || null,
      files: files.map((file) => ({ ...file })),
      text: lines.join('\n'),
    }
  },
)

/** A file that does not fit is passed over, so that one lock file does not crowd out the rest. */
function wholeFiles(changes: Change[], patches: Map<string, string>, room: number, secrets: Secrets): Page {
  const lines: string[] = []
  const files = changes.map((change) => {
    const patch = patches.get(change.file)
    if (patch === undefined) return { ...change, shown: false }
    const text = [titleOf(change), ...numberedLines(patch, secrets)].join('\n')
    const shown = text.length < room
    if (shown) {
      lines.push(text)
      room -= text.length + 1
    }
    return { ...change, shown }
  })
  const hidden = files.filter(({ shown }) => !shown).length
  const note = `The files with "shown": false did not fit (${hidden}). Give one as path.`
  return { files, lines, notes: hidden > 0 ? [note] : [] }
}

function partOfFile(
  change: Change,
  patches: Map<string, string>,
  { offset, maxCharacters }: { offset: number; maxCharacters: number },
  secrets: Secrets,
): Page {
  const patch = patches.get(change.file)
  if (patch === undefined)
    throw badArgument(
      'path',
      `the diff of ${change.file} cannot be shown: it is over 64 MiB, or the name is not UTF-8`,
    )
  const title = titleOf(change)
  const rest = [...numberedLines(patch, secrets)].slice(offset)
  const lines = fitting(rest, (line) => line.length, maxCharacters - title.length)
  const more = rest.length - lines.length
  const note = `${more} more lines of this file's diff. Go on with offset ${offset + lines.length}.`
  return { files: [{ ...change, shown: true }], lines: [title, ...lines], notes: more > 0 ? [note] : [] }
}
