import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { makeHome } from './each-run.js'

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url))
const QUICK_START = ['-Xmx768m', '-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData']

/** Whoever creates the log starts the JVM. */
async function launchOnce(folder: string, owner: number): Promise<void> {
  let log: number
  try {
    log = openSync(join(folder, 'log'), 'wx')
  } catch (error) {
    if (error.code === 'EEXIST') return
    throw error
  }
  const program = ['-cp', pathOf('../../../.tools/kafka/libs/*'), pathOf('Host.java'), folder, String(owner)]
  const options = [...QUICK_START, `-Djava.io.tmpdir=${folder}`, '-Dsun.net.httpserver.nodelay=true']
  const child = spawn('java', [...options, ...program], { stdio: ['ignore', log, log] })
  closeSync(log)
  await once(child, 'spawn')
  child.unref()
  writeFileSync(join(folder, 'pid.new'), String(child.pid))
  renameSync(join(folder, 'pid.new'), join(folder, 'pid'))
}

/** The JVM of `Host.java` that the whole jest run shares. Outside jest, or `alone`, it is one that `close` kills. */
export async function openHost({ alone = false } = {}) {
  const shared = alone ? undefined : process.env.AGENTCTL_TEST_KAFKA
  const { folder, owner, close = () => undefined } = shared ? JSON.parse(shared) : makeHome()
  const read = (name: string) => readFileSync(join(folder, name), 'utf8')
  const failure = (cause: unknown) =>
    new Error(`Kafka's JVM is gone. Has scripts/install-tools.sh run?\n${read('log')}`, { cause })
  await launchOnce(folder, owner)
  while (!existsSync(join(folder, 'port'))) {
    try {
      if (existsSync(join(folder, 'pid'))) process.kill(Number(read('pid')), 0)
    } catch (cause) {
      throw failure(cause)
    }
    await sleep(50)
  }
  const url = `http://127.0.0.1:${read('port')}`
  return {
    async call(method: string, body: object) {
      const request = { method: 'POST', body: JSON.stringify(body), headers: { connection: 'close' } }
      const response = await fetch(`${url}/${method}`, request).catch((cause) =>
        Promise.reject(failure(cause)),
      )
      const text = await response.text()
      if (!response.ok) throw new Error(`Kafka's ${method} failed: ${text}`)
      return JSON.parse(text)
    },
    close: close as () => void,
  }
}

export type Host = Awaited<ReturnType<typeof openHost>>
