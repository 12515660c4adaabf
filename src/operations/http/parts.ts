import { mapValues } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import type { HttpArguments, Part } from './arguments.js'

export type Parts = Record<string, Part[]>

/** On the command line, a path may end as it does for curl: `a.bin;type=image/png;filename=a.png`. */
export function partsOf(files: NonNullable<HttpArguments['files']>, caller: 'task' | 'command'): Parts {
  const ofPath = (path: string): Part => (caller === 'task' ? { path } : partOfFlag(path))
  return mapValues(files, (given, field) =>
    [given].flat().map((part) => checked(typeof part === 'string' ? ofPath(part) : part, field)),
  )
}

function partOfFlag(text: string): Part {
  const [path, ...options] = text.split(/; ?(?=type=|filename=)/)
  const option = (start: string) => options.findLast((given) => given.startsWith(start))?.slice(start.length)
  return { path, contentType: option('type='), filename: option('filename=') }
}

function checked(part: Part, field: string): Part {
  if ((part.path === undefined) === (part.text === undefined))
    throw configError(`the part "${field}" needs either a path or a text`, { at: 'files' })
  if (part.contentType !== undefined && !/^[\w.+-]+\/[ -~]+$/.test(part.contentType))
    throw configError(`the content type of the part "${field}" must be like image/png`, { at: 'files' })
  return part
}
