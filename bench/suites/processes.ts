// The memory that a process's output takes on its way to a log that is a pipe.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { folderWith, workflowText } from '../../__tests__/support/bundle.js'
import { type Bench, peakReporter, program } from '../measure.js'

const GIGABYTE = 1_000_000_000
const STALL_MS = 5000
const line = 'INFO [worker-3] compiled src/orders/checkout.ts and 41 other modules without a warning in 97 ms'

export async function suite(bench: Bench): Promise<void> {
  const tasks = [{ id: 'print', shell: 'bash', run: `head -c ${GIGABYTE} < <(yes '${line}')` }]
  const cwd = folderWith({ 'w.yaml': workflowText({ tasks }) })
  const started = performance.now()
  const child = spawn(process.execPath, ['--import', peakReporter, ...program('agentctl', 'run', 'w.yaml')], {
    cwd,
    env: { PATH: process.env.PATH, BENCH_PEAK: join(cwd, 'peak') },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const closed = once(child, 'close')
  await sleep(STALL_MS)
  let loggedBytes = 0
  child.stderr.on('data', (chunk) => (loggedBytes += chunk.length))
  const [exitCode] = await closed
  if (exitCode !== 0 || loggedBytes < GIGABYTE)
    throw new Error(`exit ${exitCode}, ${loggedBytes} bytes logged`)
  const peakMiB = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(join(cwd, 'peak'), 'utf8'))[1]) / 1024
  bench.add({
    work: `1 GB from a process, through a pipe that is not read for ${STALL_MS / 1000} s`,
    result: `${Math.round(performance.now() - started)} ms, ${Math.round(peakMiB)} MiB`,
    target: '< 200 MiB',
    met: peakMiB < 200,
  })
}
