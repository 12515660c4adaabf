export const STARTER_WORKFLOW = 'ci/workflow.yaml'

// The tasks come last, so that the next one can be appended.
const workflow = `# Run it with: agentctl run ${STARTER_WORKFLOW}
apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: gate }
spec:
  policy:
    # Services that live and die with the runner. Any other host needs networkAllowlist.
    ephemeralHosts: [localhost]
  tasks:
    - id: node
      run: node --version

    - id: has-version
      needs: [node]
      uses: builtin.assert
      with:
        that: \${{ tasks.node.output.stdout != "" }}

    # Once the service in agctl.yaml runs, check it too:
    # - id: healthy
    #   uses: http.call
    #   with: { template: health, status: 200, within: 30 }
`

const config = `# The services, and the requests that workflows and the agctl command send to them.
version: '3'
services:
  app:
    base_url: \${APP_URL:-http://localhost:3000}
    health_path: /health
templates:
  health:
    description: Asks whether the service is up.
    method: GET
    service: app
    path: /health
`

const githubWorkflow = (action: string) => `name: agentctl
on: [pull_request, workflow_dispatch]

permissions:
  contents: read
  checks: write # every annotation, not only the first ten

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Start your service here, in the background.
      - uses: ${action}
        with:
          workflow: ${STARTER_WORKFLOW}
`

/** By path. `action` is what the GitHub workflow's `uses` names. */
export function starterFiles(action: string): Record<string, string> {
  return {
    [STARTER_WORKFLOW]: workflow,
    'agctl.yaml': config,
    '.github/workflows/agentctl.yml': githubWorkflow(action),
  }
}
