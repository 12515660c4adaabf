import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { codeCache, distFolder, folderWith, type Program } from '../__tests__/support/bundle.js'

export interface Output {
  exitCode: number | null
  stdout: string
  stderr: string
}

/** One whole process to time. */
export interface Work {
  /** A program to run in place of `node`. Its memory is not measured. */
  executable?: string
  /** The arguments of `node`. `program()` gives those of the bundle's programs. */
  args: string[] | (() => string[])
  /** A function is called before each round, untimed, for work that needs a fresh folder. */
  cwd?: string | (() => string | Promise<string>)
  env?: Record<string, string> | (() => Record<string, string>)
  /** Throws unless the work was really done. Without it, the exit code must be 0. */
  check?(output: Output): unknown
}

export interface Figure {
  /** The median. */
  ms: number
  /** In units of an empty Node process, timed in the same rounds. */
  timesEmpty: number
  peakMiB: number
}

export interface Row {
  work: string
  result: string
  target?: string
  met?: boolean
}

export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5)
// `maxRSS` would include what the parent held when it forked.
export const peakReporter = `data:text/javascript,${encodeURIComponent(`
  import { readFileSync, writeFileSync } from 'node:fs'
  const { BENCH_PEAK: file } = process.env
  delete process.env.BENCH_PEAK
  if (file) process.on('exit', () => writeFileSync(file, readFileSync('/proc/self/status')))
`)}`

/** `BENCH_ONLY` is a pattern that picks rows. */
export function isPicked(name: string): boolean {
  return new RegExp(process.env.BENCH_ONLY ?? '').test(name)
}

export function program(name: Program, ...args: string[]): string[] {
  return [join(distFolder, `${name}.js`), ...args]
}

/** The same work as a machine's first command: it finds no code cache, and writes one. */
export function cold(work: Work): Work {
  const { env } = work
  const own = () => (typeof env === 'function' ? env() : env)
  return { ...work, env: () => ({ ...own(), AGENTCTL_CODE_CACHE: folderWith() }) }
}

export class Bench {
  readonly rows: Row[] = []

  /** Times the works in turn, round after round, so that the machine's load falls on all alike. */
  async measure<Name extends string>(
    works: Record<Name, Work>,
    rounds = ROUNDS,
  ): Promise<Record<Name, Figure>> {
    const entries = [['', { args: ['-e', ''] }], ...Object.entries(works)] as [string, Work][]
    const peaks = []
    // This first round also warms the file cache and the code cache.
    for (const [, work] of entries) peaks.push(await peakMiBOf(work))
    const times = entries.map((): number[] => [])
    for (let round = 0; round < rounds; round++) {
      for (const [index, [, work]] of entries.entries()) times[index].push(await timeOnce(work))
    }
    const medians = times.map(median)
    const figures = entries.map(([name], index) => [
      name,
      { ms: medians[index], timesEmpty: medians[index] / medians[0], peakMiB: peaks[index] },
    ])
    return Object.fromEntries(figures.slice(1))
  }

  /** Times one work and adds its row. `atMost` is in units of an empty Node process. */
  async time(name: string, work: Work, { atMost, rounds }: { atMost?: number; rounds?: number } = {}) {
    const { figure } = await this.measure({ figure: work }, rounds)
    const target =
      atMost === undefined ? {} : { target: `≤ ${atMost}× empty`, met: figure.timesEmpty <= atMost }
    this.add({ work: name, result: describe(figure), ...target })
    return figure
  }

  /** Adds a row for `large`, which does ten times the work of `small`. */
  async growth(name: string, size: number, works: { small: Work; large: Work }): Promise<void> {
    const { small, large } = await this.measure(works, Math.min(ROUNDS, 3))
    const growth = large.ms / small.ms
    this.add({
      work: `${name}: ${[size, 10 * size].map((count) => count.toLocaleString('en')).join(' and ')}`,
      result: `${Math.round(small.ms)} and ${Math.round(large.ms)} ms, ${growth.toFixed(1)}×, ${Math.round(large.peakMiB)} MiB`,
      target: '≤ 10×, < 400 MiB',
      met: growth <= 10 && large.peakMiB < 400,
    })
  }

  add(row: Row): void {
    this.rows.push(row)
    const verdict = row.target ? `${row.target}: ${row.met ? 'met' : 'MISSED'}` : ''
    console.log(`| ${row.work} | ${row.result} | ${verdict} |`)
  }
}

export function describe({ ms, timesEmpty, peakMiB }: Figure): string {
  return `${Math.round(ms)} ms, ${timesEmpty.toFixed(1)}× empty, ${Math.round(peakMiB)} MiB`
}

function median(values: number[]): number {
  return values.toSorted((left, right) => left - right)[values.length >> 1]
}

async function peakMiBOf(work: Work): Promise<number> {
  if (work.executable) return timeOnce(work).then(() => NaN)
  const file = join(folderWith(), 'peak')
  await timeOnce(work, ['--import', peakReporter], { BENCH_PEAK: file })
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(file, 'utf8'))[1]) / 1024
}

async function timeOnce(
  { executable = process.execPath, args, cwd, env, check = assertSuccess }: Work,
  flags: string[] = [],
  more = {},
): Promise<number> {
  const { PATH, HOME } = process.env
  const options = {
    cwd: typeof cwd === 'function' ? await cwd() : cwd,
    env: { PATH, HOME, ...codeCache, ...(typeof env === 'function' ? env() : env), ...more },
  }
  const words = [...flags, ...(typeof args === 'function' ? args() : args)]
  const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] }
  const started = performance.now()
  const child = spawn(executable, words, { ...options, stdio: ['ignore', 'pipe', 'pipe'] })
  child.stdout.on('data', (chunk) => chunks.stdout.push(chunk))
  child.stderr.on('data', (chunk) => chunks.stderr.push(chunk))
  const [exitCode] = await once(child, 'close')
  const ms = performance.now() - started
  await check({
    exitCode,
    stdout: String(Buffer.concat(chunks.stdout)),
    stderr: String(Buffer.concat(chunks.stderr)),
  })
  return ms
}

export function assertSuccess({ exitCode, stdout, stderr }: Output): void {
  if (exitCode !== 0)
    throw new Error(`the timed process exited with ${exitCode}:\n${(stdout + stderr).slice(-2000)}`)
}
