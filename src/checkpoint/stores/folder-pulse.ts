import { spawn } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { codeOf } from '../../kernel/errors.js'
import { unlessMissing } from '../../store/disk.js'
import { type Pulse, RENEWAL_MS } from './lease.js'

/** It counts in the file until its input ends. Closing the file is what makes NFS show a write to other hosts. */
const COUNTER = `
  let count = 0
  const write = () => require('node:fs').writeFile(process.argv[1], String(++count), { flag: 'r+' }, () => {})
  setInterval(write, ${RENEWAL_MS})
  process.stdin.on('close', () => process.exit()).resume()`

/** A number in a file, which keeps rising. */
export function folderPulse(pathOf: (name: string) => string): Pulse {
  return {
    start: (name) => Promise.resolve(pathOf(name)).then(startCounting),
    watch(name) {
      const read = () => unlessMissing(() => readFileSync(pathOf(name), 'utf8'))
      let first: Promise<string | undefined> | undefined
      return async () => (await (first ??= Promise.resolve().then(read))) !== read()
    },
  }
}

/** The counter is a process in a group of its own, so that it goes on while this one is stopped or busy. */
function startCounting(path: string): () => Promise<void> {
  try {
    mkdirSync(dirname(path))
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error
  }
  writeFileSync(path, '0', { mode: 0o600 })
  const start = () => {
    const child = spawn(process.execPath, ['--eval', COUNTER, path], {
      ...{ detached: true, windowsHide: true, env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH } },
      stdio: ['pipe', 'ignore', 'ignore'],
    })
    // One that could not start has an exit code, and is replaced like one that was killed.
    child.on('error', () => undefined).unref()
    return child
  }
  let counter = start()
  const supervision = setInterval(() => {
    if (counter.exitCode !== null || counter.signalCode !== null) counter = start()
  }, RENEWAL_MS).unref()
  return () =>
    Promise.resolve().then(() => {
      clearInterval(supervision)
      counter.kill('SIGKILL')
      rmSync(path, { force: true })
    })
}
