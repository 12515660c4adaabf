import { mkdirSync, renameSync, rmdirSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AgentctlError, codeOf } from '../kernel/errors.js'
import { namesIn, storageError } from './disk.js'
import { announceHolder, describeHolder, mayBeAlive, newHolderName } from './lock-holder.js'

// A lock is a folder with one entry, its holder. It is taken by renaming a claim onto it, which fails unless
// it is absent or empty. Holders' names are unique, so removing a dead one can never remove its successor.

export const CLAIM_SUFFIX = '.claim'
const RETRY_MS = 10
/** For a rename that keeps failing although nobody holds the lock. */
const REFUSAL_PATIENCE_MS = 60_000
const occupiedCodes = ['ENOTEMPTY', 'EEXIST', ...(process.platform === 'win32' ? ['EPERM'] : [])]

type Release = () => void

/** The holder's name, unless the lock is free or its holder is dead. */
export async function liveHolder(path: string): Promise<string | undefined> {
  return (await survey(path)).alive
}

/** Gives up once one and the same holder has kept it waiting for `patienceMs`. */
export async function acquireLock(path: string, what: string, patienceMs: number): Promise<Release> {
  const name = newHolderName()
  const claim = join(dirname(path), name + CLAIM_SUFFIX)
  let withdraw: Release | undefined
  try {
    mkdirSync(claim)
    withdraw = await announceHolder(claim, name)
    await moveIn(claim, path, what, patienceMs)
  } catch (error) {
    withdraw?.()
    rmSync(claim, { recursive: true, force: true })
    throw storageError(`lock ${what}`, error)
  }
  return () => {
    withdraw()
    vacate(path, [name])
  }
}

/** Removes the lock, unless its holder may be alive. Returns that holder. */
export async function clearAbandoned(path: string): Promise<string | undefined> {
  const { alive, dead } = await survey(path)
  if (alive === undefined) vacate(path, dead)
  return alive
}

function heldError(path: string, what: string, holder: string): AgentctlError {
  return new AgentctlError('storage', `${what} is in use by ${describeHolder(holder)}`, {
    hint: `Wait for it to end. Only if you are sure that it no longer exists, delete ${path}.`,
  })
}

async function moveIn(claim: string, path: string, what: string, patienceMs: number): Promise<void> {
  let waiting: { holder: string | undefined; sinceMs: number } | undefined
  for (;;) {
    try {
      renameSync(claim, path)
      return
    } catch (error) {
      if (!occupiedCodes.includes(codeOf(error) ?? '')) throw error
      const holder = await clearAbandoned(path)
      if (!waiting || waiting.holder !== holder) waiting = { holder, sinceMs: performance.now() }
      const waitedMs = performance.now() - waiting.sinceMs
      if (holder !== undefined && waitedMs >= patienceMs) throw heldError(path, what, holder)
      if (holder === undefined && waitedMs >= REFUSAL_PATIENCE_MS) throw error
    }
    await sleep(RETRY_MS * (0.5 + Math.random()))
  }
}

async function survey(path: string): Promise<{ alive?: string; dead: string[] }> {
  const names = namesIn(path)
  for (const name of names) if (await mayBeAlive(path, name)) return { alive: name, dead: [] }
  return { dead: names }
}

function vacate(path: string, names: string[]): void {
  try {
    for (const name of names) rmSync(join(path, name), { force: true })
    rmdirSync(path)
  } catch (error) {
    // Someone else has removed the lock, or has already taken it.
    if (!['ENOENT', ...occupiedCodes].includes(codeOf(error) ?? ''))
      throw storageError(`unlock ${path}`, error)
  }
}
