import { filesOf } from '../action/files.js'
import { agentctl, folderWith, launch } from '../support/bundle.js'

/** A job of some CI system. Each attempt gets a new workspace, and only the state folder lasts. */
export function ciJob(tasks: object[], spec: object = {}, stateFolder = folderWith(), key = 'job') {
  const argumentsOf = (more: string[]) => [
    'ci',
    'workflow.yaml',
    '--state-url',
    stateFolder,
    '--state-key',
    key,
    ...more,
  ]
  return {
    stateFolder,
    start: (more: string[] = [], env = {}) =>
      launch('agentctl', argumentsOf(more), { cwd: folderWith(filesOf(tasks, spec)), env }),
    async attempt(more: string[] = [], env = {}) {
      const cwd = folderWith(filesOf(tasks, spec))
      const result = await agentctl(argumentsOf(more), { cwd, env })
      const { pending = [], remoteState } = result.data ?? result.error
      return {
        ...result,
        cwd,
        pending: pending as string[],
        state: remoteState as string,
        /** The flag that gives the offered answer which starts with these words. */
        answer(words: string): string[] {
          const line = pending.find((offered) => offered.startsWith(`${words} `))
          if (!line) throw new Error(`"${words}" is not among: ${pending.join('; ')}\n${result.stderr}`)
          return ['--decision', line]
        },
        report: async () => (await launch('agentctl', ['report', 'latest'], { cwd }).finished).stdout,
      }
    },
  }
}
