import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { folderWith } from '../support/bundle.js'

function git(cwd: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH }
  return execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim()
}

function initialise(folder: string): void {
  git(folder, 'init', '--initial-branch=main')
  git(folder, 'config', 'user.name', 'Release Bot')
  git(folder, 'config', 'user.email', 'bot@example.com')
}

/** By name: the id of each tag's own object, and the commit that it points at. */
export function tagsIn(folder: string): Record<string, { id: string; commit: string }> {
  const format = '--format=%(refname:strip=2) %(objectname) %(*objectname)'
  const rows = git(folder, 'for-each-ref', format, 'refs/tags').split('\n').filter(Boolean)
  return Object.fromEntries(
    rows.map((row) => row.split(' ')).map(([name, id, commit]) => [name, { id, commit: commit || id }]),
  )
}

/** A bare repository whose `main` holds `files`. `hooks` are shell commands, by the name of git's hook. */
export function remoteWith(files: Record<string, string>, hooks: Record<string, string>) {
  const source = folderWith(files)
  initialise(source)
  git(source, 'commit', '--allow-empty', '--message=A commit that a shallow checkout lacks')
  git(source, 'add', '.')
  git(source, 'commit', '--message=Prepare the release')
  const sha = git(source, 'rev-parse', 'HEAD')
  const folder = folderWith()
  git(folder, 'clone', '--bare', source, '.')
  for (const [name, command] of Object.entries(hooks))
    writeFileSync(join(folder, 'hooks', name), `#!/bin/sh\n${command}\n`, { mode: 0o755 })

  return {
    sha,
    git: (...args: string[]) => git(folder, ...args),
    tags: () => tagsIn(folder),
    /** As actions/checkout does for a push: the run's commit alone, and no tags, wherever `main` is by now. */
    checkOut(workspace: string): void {
      const tracked = 'refs/remotes/origin/main'
      initialise(workspace)
      git(workspace, 'remote', 'add', 'origin', pathToFileURL(folder).href)
      git(workspace, 'fetch', '--no-tags', '--depth=1', 'origin', `+${sha}:${tracked}`)
      git(workspace, 'checkout', '--force', '-B', 'main', tracked)
    },
  }
}

export type Remote = ReturnType<typeof remoteWith>
