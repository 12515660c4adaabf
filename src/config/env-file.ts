import { existsSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parseEnv } from 'node:util'
import type { Environment } from '../kernel/capability.js'
import { configError } from '../kernel/operation-error.js'
import type { ConfigSearch } from './locate.js'
import { readTextFile } from './text-file.js'

/** One comment, blank line or assignment, as every reader of `.env` files understands it. */
const entry =
  /[ \t]*(?:(?:export[ \t]+)?([A-Za-z_][\w.-]*)[ \t]*=[ \t]*("[^"]*"|'[^']*'|(?![ \t"'`])[^#\n]*))?[ \t]*(?:(?<!\S)#.*)?(?:\n|$)/gy

/** The variables of the named file, else of an optional `.env` beside the config. */
export function readEnvFile(configFile: string, search: ConfigSearch & { envFile?: string }): Environment {
  const named = search.envFile ?? (search.env.AGCTL_ENV_FILE || undefined)
  const path =
    named === undefined ? join(dirname(configFile), '.env') : resolve(search.workingDirectory, named)
  // A Python virtual environment is often a folder of this name.
  if (named === undefined && !(existsSync(path) && statSync(path).isFile())) return {}
  const text = readTextFile(path).replace(/\r\n?/g, '\n')
  // Node's reader never fails: it cuts `pa#ss` short and joins a broken line to the next. So it gets only sound lines.
  const entries = [...text.matchAll(entry)]
  const sound = entries.map(([whole]) => whole).join('')
  if (sound.length < text.length) {
    throw configError(`${path}:${sound.split('\n').length}: this line is not NAME=value`, {
      detail: { path },
      hint: 'Put a value that holds # or " in single quotes.',
    })
  }
  const assignments = entries.flatMap(([, name, value = '']) =>
    name ? [`${name}=${value.trim() || '""'}\n`] : [],
  )
  return parseEnv(assignments.join(''))
}
