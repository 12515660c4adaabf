import { randomUUID } from 'node:crypto'
import type { Environment, Execution } from '../../kernel/capability.js'
import type { ContainerDefinition } from '../../kernel/definitions.js'
import { messageOf } from '../../kernel/errors.js'
import { TaskError, withDetails } from '../../kernel/failure.js'
import { engineVariables } from '../../workflow/definitions/container-engine.js'
import { type Launch, runChild } from './child.js'
import { findOnPath } from './program.js'

const ENGINE_TIMEOUT_SECONDS = 15
const COMPLAINT_CHARS = 2000

type Engine = Omit<Launch, 'args'>

/** Hands `run` the engine's command for `launch`. A container that does not end by itself is removed. */
export async function inContainer<Result>(
  container: ContainerDefinition,
  launch: Launch,
  { hostEnv, execution }: { hostEnv: Environment; execution: Execution },
  run: (launch: Launch) => Promise<Result>,
): Promise<Result> {
  const engine = await readyEngine(container, hostEnv, execution.signal)
  const name = `agentctl-${randomUUID()}`
  const variables = [
    ...Object.keys(launch.env),
    ...(execution.idempotencyKey ? ['AGENTCTL_IDEMPOTENCY_KEY'] : []),
  ]
  try {
    return await run({
      ...launch,
      program: engine.program,
      args: runArguments(container, launch, name, variables),
      env: { ...launch.env, ...engine.env },
    })
  } catch (error) {
    // Ending the client leaves the container running.
    const complaint = await ask(engine, ['rm', '--force', name]).catch(messageOf)
    if (complaint === undefined || /no such container/i.test(complaint)) throw error
    throw withDetails(error, { hint: `The container ${name} may still be running: ${complaint}` })
  }
}

async function readyEngine(container: ContainerDefinition, hostEnv: Environment, signal: AbortSignal) {
  const { runtime, image } = container
  const names = runtime === 'auto' ? ['docker', 'podman'] : [runtime]
  const env = Object.fromEntries(engineVariables.map((name) => [name, hostEnv[name]]))
  const complaints: [string, string][] = []
  for (const name of names) {
    const program = findOnPath(name, hostEnv)
    if (program === undefined) continue
    const engine = { program, env, cwd: '.' }
    const complaint = await ask(engine, ['image', 'inspect', image], signal).catch((error: unknown) => {
      throw withDetails(error, { outcome: 'not_applied' })
    })
    if (complaint === undefined) return engine
    complaints.push([name, complaint])
  }
  if (complaints.length === 0) {
    throw new TaskError('error', `isolation: container needs ${names.join(' or ')} on PATH`, {
      hint: 'Install it. The command never falls back to running on the host.',
      outcome: 'not_applied',
    })
  }
  throw new TaskError('error', `the image ${image} is not available`, {
    context: complaints,
    hint: 'Check that the engine is running, and pull the image first: it is never pulled for you.',
    outcome: 'not_applied',
  })
}

/** Runs one of the engine's own commands. Returns what it complained of, if it failed. */
async function ask(engine: Engine, args: string[], signal?: AbortSignal): Promise<string | undefined> {
  let complaint = ''
  const exitCode = await runChild(
    { ...engine, args },
    {
      signal,
      timeoutSeconds: ENGINE_TIMEOUT_SECONDS,
      onOutput(chunk, stream) {
        if (stream === 'stderr' && complaint.length < COMPLAINT_CHARS) complaint += chunk.toString()
      },
    },
  )
  // The last line of what was cut off may end in half a secret.
  if (complaint.length >= COMPLAINT_CHARS) complaint = complaint.slice(0, complaint.lastIndexOf('\n') + 1)
  return exitCode === 0 ? undefined : complaint.trim() || `exit code ${exitCode}`
}

function runArguments(container: ContainerDefinition, launch: Launch, name: string, variables: string[]) {
  return [
    'run',
    '--rm',
    `--name=${name}`,
    ...(launch.stdin === undefined ? [] : ['--interactive']),
    '--pull=never',
    '--network=none',
    '--read-only',
    '--user=65532:65532',
    '--cap-drop=ALL',
    '--security-opt=no-new-privileges',
    `--memory=${container.memoryLimitBytes}`,
    `--memory-swap=${container.memoryLimitBytes}`,
    `--cpus=${container.cpuLimitMillis / 1000}`,
    `--pids-limit=${container.pidsLimit}`,
    '--tmpfs=/tmp:rw,noexec,nosuid,nodev,size=16m',
    `--mount=type=bind,${csvField(`source=${launch.cwd}`)},target=/workspace,readonly`,
    '--workdir=/workspace',
    // Names only: a value here would show in the list of processes.
    ...variables.map((variable) => `--env=${variable}`),
    `--entrypoint=${launch.program}`,
    container.image,
    ...launch.args,
  ]
}

/** Engines read `--mount` as a line of CSV. */
function csvField(text: string): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}
