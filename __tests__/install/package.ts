import { execFile } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { distFolder, folderWith, repositoryRoot } from '../support/bundle.js'

/** Runs shell lines as a newcomer would, with npm kept off the network. Rejects at the first that fails. */
export async function shell(lines: string, cwd: string, env = {}): Promise<string> {
  const npm = {
    HOME: folderWith(),
    npm_config_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  }
  const options = { cwd, env: { PATH: process.env.PATH, ...npm, ...env } }
  return (await promisify(execFile)('sh', ['-ec', lines], options)).stdout
}

/** A git repository with what this one publishes, and the bundle that is under test. */
export async function cloneOfRepository(): Promise<string> {
  const clone = folderWith()
  for (const name of ['package.json', 'package-lock.json', 'action.yml', 'README.md', 'LICENSE', '.github']) {
    cpSync(join(repositoryRoot, name), join(clone, name), { recursive: true })
  }
  cpSync(distFolder, join(clone, 'dist'), { recursive: true })
  await shell(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test',
    clone,
  )
  return clone
}

export async function packedTarball(clone: string): Promise<string> {
  return join(clone, (await shell('npm pack --silent', clone)).trim())
}
