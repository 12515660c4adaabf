import type { Model } from './model.js'

interface Job {
  name: string
  job: string
  /** What it needs to write to the pull request. */
  posts: string
  fetchDepth?: number
  /** The Action's inputs, as lines of YAML. */
  inputs: string[]
}

/** The GitHub workflow that runs a ready workflow on pull requests. */
export function githubWorkflow(action: string, { keyVariable }: Model, job: Job): string {
  const depth = job.fetchDepth ? `fetch-depth: ${job.fetchDepth}, ` : ''
  const env = keyVariable ? `        env:\n          ${keyVariable}: \${{ secrets.${keyVariable} }}\n` : ''
  return `name: ${job.name}
on: pull_request
permissions:
  contents: read
  pull-requests: write # ${job.posts}
jobs:
  ${job.job}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with: { ${depth}persist-credentials: false }
      - uses: ${action}
        with:
          ${job.inputs.join('\n          ')}
          encryption-key: \${{ secrets.AGENTCTL_KEY }} # a public repository needs it to keep the answer for a re-run
${env}`
}
