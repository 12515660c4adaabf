import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { AgentctlError, codeOf, messageOf } from '../../../kernel/errors.js'
import { displayPath } from '../../../text/files.js'
import { shellWord } from '../../../text/shell-word.js'
import type { Handler } from '../command.js'
import type { Invocation } from '../invocation.js'
import { readyWorkflows } from '../ready/list.js'
import { modelOf } from '../ready/model.js'
import { STARTER_FOLDER, starterFiles } from '../starter-files.js'

export const init: Handler = async (invocation) => {
  const folder = invocation.optionalOperand('FOLDER') ?? '.'
  const action = invocation.required('action')
  if (!/^(?:\.\/[\w./-]*|\w[\w.-]*\/[\w./-]+@[\w./-]+)$/.test(action)) {
    invocation.refuse(`--action takes OWNER/REPOSITORY@REF or ./FOLDER, not "${action}"`)
  }
  const { files, next } = (await readyStart(invocation, action)) ?? {
    files: await filesFor(action, invocation.text('openapi'), folder),
    next: `agentctl run ${shellWord(join(folder, STARTER_FOLDER))}`,
  }
  const written: string[] = []
  const kept: string[] = []
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name)
    if (await create(path, text)) written.push(path)
    else kept.push(path)
  }
  const unfinished =
    action.startsWith('OWNER/') && written.filter((path) => path.endsWith('.yml')).join(' and ')
  const lines = [
    ...written.map((path) => `Wrote ${path}`),
    ...kept.map((path) => `Kept ${path}, which was already there`),
    invocation.has('explain') &&
      kept.length > 0 &&
      'To see what a kept file needs for the agent, run this in an empty folder.',
    `\nNext: ${next}`,
    unfinished && `In ${unfinished}, replace OWNER with the owner of the Action's repository.`,
  ]
  return { kind: 'Init', data: { written, kept }, text: lines.filter(Boolean).join('\n') }
}

/** The ready workflows that were asked for, if any. */
async function readyStart(invocation: Invocation, action: string) {
  const chosen = Object.entries(readyWorkflows).filter(([name]) => invocation.has(name))
  const switches = Object.keys(readyWorkflows).map((name) => `--${name}`)
  if (chosen.length === 0) {
    const stray = ['provider', 'model', 'endpoint'].find((flag) => invocation.has(flag))
    return stray === undefined ? undefined : invocation.refuse(`--${stray} needs ${switches.join(' or ')}`)
  }
  if (invocation.has('openapi')) invocation.refuse(`--openapi does not go with ${switches.join(' or ')}`)
  const model = modelOf(invocation)
  const files: Record<string, string> = {}
  for (const [, ready] of chosen) Object.assign(files, (await ready.load())(action, model))
  const secret = model.keyVariable && `add the secret ${model.keyVariable} to the repository, `
  return { files, next: `${secret ?? ''}commit these files, and open a pull request.` }
}

/** With a contract, its tests take the place of the starter's. */
async function filesFor(action: string, contract: string | undefined, folder: string) {
  const starter = starterFiles(action)
  if (contract === undefined) return starter
  const { suiteOfContract } = await import('../contract-suite/suite.js')
  const forGitHub = Object.entries(starter).filter(([name]) => name.startsWith('.github/'))
  return { ...suiteOfContract(displayPath(folder, contract), folder), ...Object.fromEntries(forGitHub) }
}

/** False when something is there already, even a link that leads nowhere. */
async function create(path: string, text: string): Promise<boolean> {
  const fail = (cause: unknown) => {
    throw new AgentctlError('storage', `cannot write ${path}: ${messageOf(cause)}`, { cause })
  }
  await mkdir(dirname(path), { recursive: true }).catch(fail)
  return writeFile(path, text, { flag: 'wx' }).then(
    () => true,
    (error: unknown) => (codeOf(error) === 'EEXIST' ? false : fail(error)),
  )
}
