import type { ReadyFiles } from './model.js'

/** Each is a switch of `agentctl init`. */
export const readyWorkflows: Record<string, { help: string; load(): Promise<ReadyFiles> }> = {
  review: {
    help: 'Write an agent that reviews pull requests, in place of the first workflow',
    load: async () => (await import('./review.js')).reviewFiles,
  },
  explain: {
    help: 'Write an agent that explains why the tests failed, in place of the first workflow',
    load: async () => (await import('./explain.js')).explainFiles,
  },
}
