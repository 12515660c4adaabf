import { basename } from 'node:path'
import type { RunContext } from '../../kernel/capability.js'
import { TaskError } from '../../kernel/failure.js'
import type { SecretReference } from '../../kernel/policy.js'
import { requireListed } from '../process/grants.js'
import { grantedPath, type PathContext, workspaceRootOf } from '../workspace/paths.js'
import { readTextFile, textOf } from '../workspace/text-file.js'

const FILE_LIMIT_BYTES = 64 * 1024

type SecretContext = PathContext & Pick<RunContext, 'env'>
type SecretProcess = Extract<SecretReference, { process: unknown }>['process']

/** Errors name the reference, and never the value or anything that a secret's process printed. */
export async function readSecret(
  reference: SecretReference,
  context: SecretContext,
  granted: boolean,
): Promise<string> {
  try {
    const value = (await textAt(reference, context, granted)).replace(/\r?\n$/, '')
    if (value !== '') return value
    throw new TaskError('error', 'it is empty', {
      hint:
        'env' in reference ? 'GitHub leaves a secret empty if it is not defined, and for forks.' : undefined,
    })
  } catch (error) {
    const { kind, message, details } = TaskError.from(error)
    throw new TaskError(kind, `the secret ${nameOf(reference)} cannot be read: ${message}`, {
      ...details,
      outcome: 'not_applied',
    })
  }
}

function nameOf(reference: SecretReference): string {
  if ('env' in reference) return `{env: ${reference.env}}`
  return 'file' in reference ? `{file: ${reference.file}}` : `{process: ${reference.process.command}}`
}

async function textAt(reference: SecretReference, context: SecretContext, granted: boolean): Promise<string> {
  if ('process' in reference) return printedBy(reference.process, context)
  if ('file' in reference) {
    const path = await grantedPath(reference.file, 'secretFileRoots', context)
    const file = await readTextFile(path, 'it', FILE_LIMIT_BYTES)
    if (!file) throw new TaskError('error', `there is no file ${path}`)
    return file.text
  }
  if (!granted) requireListed(context.plan.policy, 'environmentAllowlist', reference.env)
  const value = context.env[reference.env]
  if (typeof value === 'string') return value
  throw new TaskError('error', 'the variable is not set', {
    hint: `Set ${reference.env} in the environment. In a GitHub workflow, that is the step's env.`,
  })
}

async function printedBy(source: SecretProcess, context: SecretContext): Promise<string> {
  const { command, args, timeoutSeconds, outputLimitBytes } = source
  requireListed(context.plan.policy, 'secretProcessAllowlist', basename(command))
  const [{ runChild }, { locateProgram }] = await Promise.all([
    import('../process/child.js'),
    import('../process/program.js'),
  ])
  const chunks: Buffer[] = []
  let sizeBytes = 0
  const exitCode = await runChild(
    {
      program: locateProgram(command, context.env),
      args,
      cwd: await workspaceRootOf(context),
      env: {},
    },
    {
      timeoutSeconds,
      onOutput(chunk, stream) {
        if (stream === 'stderr') return
        chunks.push(chunk)
        sizeBytes += chunk.length
        if (sizeBytes <= outputLimitBytes) return
        throw new TaskError('error', `it printed more than outputLimitBytes (${outputLimitBytes} bytes)`)
      },
    },
  )
  if (exitCode !== 0) throw new TaskError('error', `it exited with code ${exitCode}`)
  return textOf(Buffer.concat(chunks), 'its output')
}
