import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Environment } from '../kernel/capability.js'
import { configError } from '../kernel/operation-error.js'
import type { Secrets } from '../kernel/secrets.js'
import { assignments } from './env-syntax.js'
import type { ConfigSearch } from './locate.js'
import { unreadableFile } from './text-file.js'

type Source = ConfigSearch & { envFile?: string; secrets: Secrets }

/**
 * The environment, over the variables of the named file, else of an optional `.env` beside the config.
 * That file also serves other tools, so a value that cannot be understood throws only when it is read.
 */
export function withEnvFile(
  configFile: string,
  { env, envFile, workingDirectory, secrets }: Source,
): Environment {
  const named = envFile ?? (env.AGCTL_ENV_FILE || undefined)
  const path = named === undefined ? join(dirname(configFile), '.env') : resolve(workingDirectory, named)
  // A Python virtual environment is often a folder of this name.
  if (named === undefined && !(existsSync(path) && statSync(path).isFile())) return env
  const values = new Map<string, string>()
  const faults = new Map<string, Error>()
  let inherited: Error | undefined
  function lookUp(name: string) {
    if (Object.hasOwn(env, name)) return env[name]
    inherited ??= faults.get(name)
    return values.get(name)
  }
  for (const { name, line, value } of assignments(readLeniently(path), lookUp)) {
    if (value === undefined || value.includes('\uFFFD')) faults.set(name, unreadableValue(path, line, name))
    else if (inherited) faults.set(name, inherited)
    else faults.delete(name)
    values.set(name, value ?? '')
    inherited = undefined
  }
  secrets.addEnvironment(Object.fromEntries(values))
  const variables = { ...Object.fromEntries(values), ...env }
  for (const [name, fault] of faults) {
    if (env[name] !== undefined) continue
    Object.defineProperty(variables, name, {
      get() {
        throw fault
      },
    })
  }
  return variables
}

/** A byte that is not UTF-8 spoils only its own value. In UTF-16, which has NULs, no name would be found. */
function readLeniently(path: string): string {
  try {
    const text = new TextDecoder().decode(readFileSync(path))
    if (text.includes('\0')) throw new Error('it is not UTF-8 text; save it as UTF-8')
    return text
  } catch (cause) {
    throw unreadableFile(path, cause)
  }
}

function unreadableValue(path: string, line: number, name: string): Error {
  return configError(`${path}:${line}: cannot read the value of ${name}`, {
    detail: { path },
    hint: 'Close its quotes, write out what a command would print, and save the file as UTF-8.',
  })
}
