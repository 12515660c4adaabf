import { readTextFile } from '../workspace/text-file.js'
import { fitting, MOST_CHARACTERS, shownLine } from './bounds.js'
import { relativePath, trackedFiles, unlinkedPath } from './paths.js'
import { badArgument, type Repo, repoKind } from './repo-kind.js'

const DEFAULT_LINES = 400
const LIMIT_BYTES = 16 * 2 ** 20

export const read = repoKind<{ path: string; startLine?: number; endLine?: number }>(
  ({ path }) => `read ${path}`,
  async ({ path, startLine = 1, endLine }, repo) => {
    if (endLine !== undefined && endLine < startLine)
      throw badArgument('endLine', `endLine ${endLine} comes before startLine ${startLine}`)
    const file = relativePath(path)
    const lines = (await trackedText(file, repo)).split('\n')
    if (lines.at(-1) === '') lines.pop()
    if (startLine > Math.max(lines.length, 1))
      throw badArgument('startLine', `${file} has only ${lines.length} lines`)

    const wanted = lines
      .slice(startLine - 1, endLine ?? startLine - 1 + DEFAULT_LINES)
      .slice(0, MOST_CHARACTERS)
    const numbered = wanted.map(
      (line, index) => `${startLine + index}: ${shownLine(line, repo.context.secrets)}`,
    )
    const shown = fitting(numbered, (line) => line.length)
    const next = startLine + shown.length
    const last = Math.min(endLine ?? Infinity, lines.length)
    return {
      file,
      text: shown.join('\n'),
      startLine,
      endLine: next - 1,
      totalLines: lines.length,
      leftOut: next <= last ? `Lines ${next} to ${last}. Go on with startLine ${next}.` : null,
    }
  },
)

async function trackedText(file: string, repo: Repo): Promise<string> {
  if (!(await trackedFiles({ path: file }, repo)).includes(file))
    throw badArgument('path', `${file || '.'} is a folder`)
  const path = await unlinkedPath(file, repo)
  const content = path === undefined ? undefined : await readTextFile(path, file, LIMIT_BYTES)
  if (!content)
    throw badArgument('path', `${file} is missing, or behind a symbolic link, and no link is followed`)
  if (content.bytes.includes(0)) throw badArgument('path', `${file} is a binary file`)
  return content.text
}
