// What the files in `stack/` ask of an `agctl` command: that it is quick, and that its memory stays flat.
import { execFileSync } from 'node:child_process'
import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { repositoryRoot } from '../__tests__/support/bundle.js'
import {
  assertSuccess,
  type Bench,
  cold,
  describe,
  type Output,
  program,
  ROUNDS,
  type Work,
} from './measure.js'

const PYTHON_AGCTL = 'agctl[avro,db,grpc,http,kafka,logs,mysql,protobuf]==3.1.0'

export interface Command extends Pick<Work, 'cwd' | 'env'> {
  /** The arguments of `agctl`. */
  args: string[]
  /** Whether the `result` of the envelope shows that the work was really done. */
  holds(result): boolean
}

/** Times a one-shot command beside an empty Node process and the Python agctl. `inPython` is what differs there. */
export async function timeCommand(
  bench: Bench,
  name: string,
  command: Command,
  inPython: Partial<Command> = {},
): Promise<void> {
  const theirs = { ...command, ...inPython }
  const { ours, first, python } = await bench.measure({
    ours: workOf(command),
    first: cold(workOf(command)),
    python: { ...workOf(theirs), executable: pythonAgctl(), args: theirs.args },
  })
  const share = ours.ms / python.ms
  bench.add({
    work: name,
    result: `${describe(ours)}; ${Math.round(100 * share)}% of Python's ${Math.round(python.ms)} ms; cold ${Math.round(first.ms)} ms`,
    target: '≤ 6× empty, ≤ 50%',
    met: ours.timesEmpty <= 6 && share <= 0.5,
  })
}

/** Adds a row for `large`, which reads ten times as much as `small`. */
export async function compareMemory(
  bench: Bench,
  name: string,
  commands: { small: Command; large: Command },
): Promise<void> {
  const works = { small: workOf(commands.small), large: workOf(commands.large) }
  const { small, large } = await bench.measure(works, Math.min(ROUNDS, 3))
  bench.add({
    work: name,
    result: `${describe(large)}; a tenth of it takes ${Math.round(small.peakMiB)} MiB`,
    target: '≤ 1.5× the memory of a tenth',
    met: large.peakMiB <= 1.5 * small.peakMiB,
  })
}

function workOf({ args, holds, ...place }: Command): Work {
  function check(output: Output) {
    assertSuccess(output)
    if (!holds(JSON.parse(output.stdout).result))
      throw new Error(`unexpected: ${output.stdout.slice(0, 500)}`)
  }
  return { ...place, args: program('agctl', ...args), check }
}

/** Only the benchmarks need it, so they install it. */
export function pythonAgctl(): string {
  const folder = join(realpathSync(join(repositoryRoot, '.tools')), 'python-agctl')
  const executable = join(folder, 'bin', 'agctl')
  if (existsSync(executable)) return executable
  execFileSync('python3', ['-m', 'venv', folder])
  const install = ['install', '--quiet', '--disable-pip-version-check', PYTHON_AGCTL]
  execFileSync(join(folder, 'bin', 'pip'), install, { stdio: ['ignore', 2, 2] })
  return executable
}
