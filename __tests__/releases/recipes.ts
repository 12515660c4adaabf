import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryRoot } from '../support/bundle.js'

/** The first block under a heading of a guide. */
export function recipe(heading: string, guide = 'make-a-release-safe'): string {
  const [, section] = readFileSync(join(repositoryRoot, `docs/guides/${guide}.md`), 'utf8').split(
    `# ${heading}\n`,
  )
  return /```\w+\n([^]*?)```/.exec(section)![1]
}

/** Lets a workflow that names a host of example.com reach a server of the test in its place. */
export function onLoopback(workflow: string, url: string): string {
  return workflow
    .replace(/\[\w+\.example\.com\]/, '[127.0.0.1], network: { allowPrivate: true }')
    .replace(/^( *)(http: \w+) https:\/\/\w+\.example\.com(.*)/m, `$1$2 ${url}$3\n$1scope: external`)
}
