import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Finished, folderWith } from '../bundle.js'

interface WorkflowCommand {
  name: string
  properties: Record<string, string>
  message: string
}

export type StepResult = ReturnType<typeof readStepResult>

const fileVariables = ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_PATH', 'GITHUB_ENV', 'GITHUB_STEP_SUMMARY']

/** The empty files that the runner gives each step, by variable. */
export function commandFiles(): Record<string, string> {
  const folder = folderWith(Object.fromEntries(fileVariables.map((name) => [name, ''])))
  return Object.fromEntries(fileVariables.map((name) => [name, join(folder, name)]))
}

export function readStepResult(finished: Finished, files: Record<string, string>, workspace: string) {
  const read = (name: string) => readFileSync(files[name], 'utf8')
  const lines = `${finished.stdout}${finished.stderr}`.split(/\r\n|\r|\n/)
  const commands = lines.flatMap(commandIn)
  const outputs = pairsIn(read('GITHUB_OUTPUT'))
  return {
    exitCode: finished.exitCode,
    signal: finished.signal,
    status: outputs.status as string | undefined,
    outputs,
    /** The `pending` output, as lines. */
    pending: outputs.pending ? outputs.pending.split('\n') : [],
    /** All that was printed, less the `add-mask` commands. Nothing in it is masked, so a leak shows. */
    log: lines.filter((line) => !line.startsWith('::add-mask::')).join('\n'),
    /** Every line that the runner would take for a command. */
    commands,
    annotations: commands.filter(({ name }) => ['error', 'warning', 'notice'].includes(name)),
    masks: commands.filter(({ name }) => name === 'add-mask').map(({ message }) => message),
    summary: read('GITHUB_STEP_SUMMARY'),
    state: pairsIn(read('GITHUB_STATE')),
    path: read('GITHUB_PATH').split('\n').filter(Boolean),
    exported: read('GITHUB_ENV'),
    workspace,
  }
}

function commandIn(line: string): WorkflowCommand[] {
  const match = /^\s*::([\w-]+) ?(.*?)::(.*)$/s.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)$/s.exec(line)
  if (!match) return []
  const unescape = (text: string) => text.replace(/%(?:25|0D|0A|3A|2C)/g, decodeURIComponent)
  const properties = [...match[2].matchAll(/(\w+)=([^,]*)/g)].map(([, name, value]) => [
    name,
    unescape(value),
  ])
  return [{ name: match[1], properties: Object.fromEntries(properties), message: unescape(match[3]) }]
}

function pairsIn(text: string): Record<string, string> {
  const pairs = [...text.matchAll(/^([\w-]+)<<(\S+)\n([^]*?)\n\2$/gm)]
  return Object.fromEntries(pairs.map(([, name, , value]) => [name, value]))
}
