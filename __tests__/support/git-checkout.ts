import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { folderWith } from './bundle.js'

export function git(cwd: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=Tester', '-c', 'user.email=tester@example.test']
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }
  return execFileSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()
}

export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
}

/** Commits `files`, and returns the commit. */
export function commit(folder: string, files: Record<string, string> = {}): string {
  writeFiles(folder, files)
  git(folder, 'add', '--all')
  git(folder, 'commit', '--quiet', '--allow-empty', '-m', 'A change')
  return git(folder, 'rev-parse', 'HEAD')
}

/** A repository whose branch `main` has two commits. The second holds `files`. */
export function repositoryWith(files: Record<string, string> = {}): string {
  const folder = folderWith()
  git(folder, 'init', '--quiet', '--initial-branch=main')
  commit(folder)
  commit(folder, files)
  return folder
}

/** As actions/checkout makes it, unless `options` say otherwise: one commit deep, and without tags. */
export function cloneOf(repository: string, options = ['--depth=1', '--no-tags']): string {
  const folder = folderWith()
  git(folder, 'clone', '--quiet', ...options, pathToFileURL(repository).href, '.')
  return folder
}
