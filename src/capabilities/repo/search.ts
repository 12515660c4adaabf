import { fitting, shownLine } from './bounds.js'
import { runGit } from './git.js'
import { pathspecOf, type Selection, trackedFiles, unlinkedPath } from './paths.js'
import { badArgument, repoKind } from './repo-kind.js'

const LONGEST_MATCH = 300
const NEWLINE = 10

/** Each of these could be set otherwise in the repository's configuration. */
const plainOutput = [
  '--no-color',
  '--no-column',
  '--no-full-name',
  '--no-textconv',
  '--no-recurse-submodules',
]

interface Search extends Selection {
  pattern: string
  literal?: boolean
  ignoreCase?: boolean
  limit?: number
}

export const search = repoKind<Search>(
  ({ pattern }) => `search for ${pattern}`,
  async ({ pattern, literal, ignoreCase, limit = 50, ...selection }, repo) => {
    if (/[\n\0]/.test(pattern)) throw badArgument('pattern', 'pattern must be one line of text')
    // git would read it as the letter, and find nothing without saying why.
    if (!literal && /(?<!\\)(?:\\\\)*\\d/i.test(pattern))
      throw badArgument('pattern', 'pattern knows no \\d: write [0-9] for a digit')
    const args = [
      ...['grep', '-z', '-n', '-I', ...plainOutput, literal ? '-F' : '-E', ...(ignoreCase ? ['-i'] : [])],
      ...['-e', pattern, '--', pathspecOf(selection)],
    ]
    let total = 0
    const printed = await runGit(repo.checkout.launch(args), repo.signal, {
      nothingFound: 1,
      onOutput(chunk) {
        for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) total++
      },
    })
    if (total === 0 && (selection.path || selection.glob)) await trackedFiles(selection, repo)

    const found = []
    for (const [, file = '', line, text = ''] of printed.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy)) {
      if (found.length === limit) break
      total -= file.split('\n').length - 1
      found.push({ file, line: Number(line), text: shownLine(text, repo.context.secrets, LONGEST_MATCH) })
    }
    // git passes over a file that is a link, but follows a folder that has become one.
    const paths = await Promise.all(found.map(({ file }) => unlinkedPath(file, repo)))
    const unlinked = found.filter((_, index) => paths[index] !== undefined)
    total -= found.length - unlinked.length
    const matches = fitting(unlinked, ({ file, text }) => file.length + text.length)
    const rest = total - matches.length
    const leftOut = rest > 0 ? `${rest} more matching lines. Narrow the pattern, path or glob.` : null
    return { matches, total, leftOut }
  },
)
