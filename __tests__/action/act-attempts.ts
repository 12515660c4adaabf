// Run by act.test.ts, inside a network namespace that has only a loopback interface. Prints what it saw as JSON.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { runAct } from '../support/act.js'
import { distFolder, folderWith, removeFolders, repositoryRoot, workflowText } from '../support/bundle.js'
import { GitHub } from '../support/github/emulator.js'
import { startHttpServer } from '../support/http-server.js'

const github = await GitHub.start()
const service = await startHttpServer(({ method }) => ({
  status: method === 'GET' && attempts.length === 0 ? 404 : 200,
}))
const attempts: { exitCode: number; log: string }[] = []

const files = {
  'workflow.yaml': workflowText({
    policy: { approval: 'never', networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } },
    tasks: [
      { id: 'node', run: 'node --version' },
      {
        id: 'deploy',
        needs: ['node'],
        uses: 'http.request',
        scope: 'external',
        with: { method: 'POST', url: service.url },
      },
      { id: 'verify', needs: ['deploy'], uses: 'http.request', with: { url: service.url, status: 200 } },
    ],
  }),
  '.github/workflows/release.yml': `on: push
jobs:
  release:
    runs-on: ubuntu-latest
    strategy: { matrix: { region: [eu] } }
    steps:
      - uses: actions/checkout@v5
      - id: release
        uses: ./action
        with: { workflow: workflow.yaml }
      - if: always()
        run: |
          echo "status is \${{ steps.release.outputs.status }}"
          agentctl provenance verify "\${{ steps.release.outputs.provenance-path }}" && echo "manifest is $((6 * 7))"
`,
}

for (const attempt of [1, 2]) {
  const checkout = folderWith(files)
  cpSync(join(repositoryRoot, 'action.yml'), join(checkout, 'action', 'action.yml'))
  cpSync(distFolder, join(checkout, 'action', 'dist'), { recursive: true })
  attempts.push(await runAct(checkout, github, attempt))
}

console.log(
  JSON.stringify({
    attempts,
    posts: service.count('POST', '/'),
    conclusions: github.checks.runs.map(({ conclusion }) => conclusion),
    artifacts: github.artifacts.uploaded.map(({ name }) => name),
  }),
)
await Promise.all([github.close(), service.close()])
removeFolders()
