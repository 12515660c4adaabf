import type { Model } from './model.js'

/** The files of a ready workflow, by path. `action` is what the GitHub workflow's `uses` names. */
export type ReadyFiles = (action: string, model: Model) => Record<string, string>

/** Each is a switch of `agentctl init`. */
export const readyWorkflows: Record<string, { help: string; load(): Promise<ReadyFiles> }> = {
  review: {
    help: 'Write an agent that reviews pull requests, in place of the first workflow',
    load: async () => (await import('./review.js')).reviewFiles,
  },
}
