import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@jest/globals'
import { agentctl, workflowText } from '../support/bundle.js'

export const digest = (content: string | Uint8Array) =>
  `sha256:${createHash('sha256').update(content).digest('hex')}`

export function manifestText(more: object = {}): string {
  const actions = { greet: { kind: 'builtin.write', with: { path: 'out/greeting', content: 'hello' } } }
  const header = { apiVersion: 'agentctl.dev/pack/v1alpha1', agentctl: '>=0.3.0, <1.0.0' }
  return `${JSON.stringify({ ...header, name: 'acme.tools', version: '1.2.0', actions, ...more }, null, 2)}\n`
}

export const policy = { approval: 'never', writableRoots: ['out'], ephemeralHosts: ['localhost'] }

/** A workflow whose one task, from the pack, writes `out/greeting`. */
export function workflowUsing(pack: object = {}, spec: object = {}): string {
  return workflowText({
    policy,
    packs: [{ name: 'acme.tools', version: '^1.0', source: { path: 'pack.yaml' }, ...pack }],
    tasks: [{ id: 'greet', uses: 'action:acme.tools.greet' }],
    ...spec,
  })
}

export const hasGreeted = (cwd: string) => existsSync(join(cwd, 'out/greeting'))
export const lock = (cwd: string, ...args: string[]) =>
  agentctl(['packs', 'lock', 'w.yaml', ...args], { cwd })
export const run = (cwd: string, ...args: string[]) => agentctl(['run', 'w.yaml', ...args], { cwd })

export async function expectToLoad(cwd: string, ...args: string[]): Promise<void> {
  expect(await lock(cwd)).toMatchObject({ stderr: '', exitCode: 0 })
  expect(await run(cwd, ...args)).toMatchObject({ exitCode: 0 })
  expect(hasGreeted(cwd)).toBe(true)
}

export function expectRefusal({ exitCode, envelope }, cause: string | RegExp, expectedExit = 2): void {
  const errors = envelope.diagnostics.filter(({ severity }) => severity === 'error')
  expect(errors.map(({ message }) => message).join('\n')).toMatch(cause)
  expect(exitCode).toBe(expectedExit)
}
