// jest's global set-up. The first test file that wants Kafka starts its JVM in this folder, and the others share it.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import process from 'node:process'

/** A folder for a JVM that ends with this process, or at `close`. */
export function makeHome() {
  const folder = mkdtempSync(join(tmpdir(), 'agentctl-kafka-'))
  function close() {
    const file = join(folder, 'pid')
    try {
      if (existsSync(file)) process.kill(Number(readFileSync(file, 'utf8')), 'SIGKILL')
    } catch (error) {
      if (error.code !== 'ESRCH') throw error
    }
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
  process.once('exit', close)
  return { folder, owner: process.pid, close }
}

export default function setUp() {
  process.env.AGENTCTL_TEST_KAFKA = JSON.stringify(makeHome())
}
