import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { AgentctlError, codeOf, messageOf } from '../../../kernel/errors.js'
import { displayPath } from '../../../text/files.js'
import { shellWord } from '../../../text/shell-word.js'
import type { Handler } from '../command.js'
import { STARTER_FOLDER, starterFiles } from '../starter-files.js'

export const init: Handler = async (invocation) => {
  const folder = invocation.optionalOperand('FOLDER') ?? '.'
  const action = invocation.required('action')
  if (!/^(?:\.\/[\w./-]*|\w[\w.-]*\/[\w./-]+@[\w./-]+)$/.test(action)) {
    invocation.refuse(`--action takes OWNER/REPOSITORY@REF or ./FOLDER, not "${action}"`)
  }
  const written: string[] = []
  const kept: string[] = []
  for (const [name, text] of Object.entries(await filesFor(action, invocation.text('openapi'), folder))) {
    const path = join(folder, name)
    if (await create(path, text)) written.push(path)
    else kept.push(path)
  }
  const unfinished = action.startsWith('OWNER/') && written.find((path) => path.endsWith('.yml'))
  const lines = [
    ...written.map((path) => `Wrote ${path}`),
    ...kept.map((path) => `Kept ${path}, which was already there`),
    `\nNext: agentctl run ${shellWord(join(folder, STARTER_FOLDER))}`,
    unfinished && `In ${unfinished}, replace OWNER with the owner of the Action's repository.`,
  ]
  return { kind: 'Init', data: { written, kept }, text: lines.filter(Boolean).join('\n') }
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
