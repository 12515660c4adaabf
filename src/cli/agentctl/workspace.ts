import { existsSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Invocation } from './invocation.js'

export function workspaceOf(invocation: Invocation): string | undefined {
  const folder = invocation.text('workspace')
  if (folder === undefined) return undefined
  if (existsSync(folder) && statSync(folder).isDirectory()) return resolve(folder)
  return invocation.refuse(`--workspace ${folder} is not a folder`)
}
