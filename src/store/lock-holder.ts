import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  writeFileSync,
} from 'node:fs'
import { connect, createServer } from 'node:net'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { sha256 } from '../kernel/digest.js'
import { codeOf } from '../kernel/errors.js'
import { unlessMissing } from './disk.js'

// A holder is a listening socket. The kernel answers for a process that is busy or stopped, and refuses the
// moment it dies, whatever became of its pid and whichever container asks. Where a folder cannot hold a
// socket, the holder is an empty file, and its pid has to do.

const textOf = (path: string) => unlessMissing(() => readFileSync(path, 'utf8')) ?? ''
const pidNamespace = unlessMissing(() => readlinkSync('/proc/self/ns/pid')) ?? ''
export const host = sha256(hostname() + textOf('/etc/machine-id') + pidNamespace).slice(0, 8)
export const boot = textOf('/proc/sys/kernel/random/boot_id').slice(0, 8)

export function newHolderName(): string {
  return [host, boot, process.pid, randomBytes(6).toString('hex')].join('-')
}

export function describeHolder(name: string): string {
  const [itsHost, , pid = '?'] = name.split('-')
  return itsHost === host ? `process ${pid}` : `process ${pid} of another machine or container`
}

/** Puts this process into `folder`. Call the result to withdraw. */
export async function announceHolder(folder: string, name: string): Promise<() => void> {
  const server = createServer((socket) => socket.destroy()).unref()
  const listens =
    boot !== '' &&
    (await atShortPath(folder, name, (path) =>
      once(server.listen({ path, exclusive: true }), 'listening'),
    ).then(
      () => true,
      () => false,
    ))
  if (!listens) writeFileSync(join(folder, name), '')
  return () => server.close()
}

/** False only when it is certain that the holder is gone. */
export async function mayBeAlive(folder: string, name: string): Promise<boolean> {
  const entry = lstatSync(join(folder, name), { throwIfNoEntry: false })
  const [itsHost, itsBoot, pid] = name.split('-')
  if (!entry || pid === undefined) return false
  if (itsBoot === boot && entry.isSocket()) return answers(folder, name)
  // Nothing here can see another machine's processes. On this one, no process outlives a restart.
  return itsHost !== host || (itsBoot === boot && processExists(Number(pid)))
}

async function answers(folder: string, name: string): Promise<boolean> {
  try {
    await atShortPath(folder, name, async (path) => {
      const socket = connect(path)
      await once(socket, 'connect')
      socket.destroy()
    })
    return true
  } catch (error) {
    return codeOf(error) !== 'ECONNREFUSED' && existsSync(join(folder, name))
  }
}

/** A socket's path holds about 100 bytes, so its folder is named through a descriptor. */
async function atShortPath(
  folder: string,
  name: string,
  use: (path: string) => Promise<unknown>,
): Promise<void> {
  const descriptor = openSync(folder, 'r')
  try {
    await use(`/proc/self/fd/${descriptor}/${name}`)
  } finally {
    closeSync(descriptor)
  }
}

export function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) !== 'ESRCH'
  }
}
