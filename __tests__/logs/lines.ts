import { agctl } from '../support/agctl.js'
import { folderWith } from '../support/bundle.js'

export const ago = (seconds: number) => new Date(Date.now() - seconds * 1000).toISOString()

/** One line as Logstash's encoder writes it. */
export const record = (message: string, more: object = {}) =>
  `${JSON.stringify({ '@timestamp': ago(10), level: 'info', logger_name: 'shop.Orders', message, ...more })}\n`

/** A folder whose source `app` is `app.log`. A text of arguments is split at its spaces. */
export function logProject(files: Record<string, string | Uint8Array>, sources: object = {}) {
  const config = { version: '3', logs: { sources: { app: { path: 'app.log' }, ...sources } } }
  const cwd = folderWith({ 'agctl.yaml': JSON.stringify(config), ...files })
  const logs = (args: string, ...more: string[]) =>
    agctl(['logs', ...args.split(' '), '--source', 'app', ...more], {
      cwd,
      env: { API_TOKEN: 'tok-9f8e7d6c5b4a' },
    })
  return { cwd, logs }
}
