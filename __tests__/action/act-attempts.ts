// Run by act.test.ts, inside a network namespace that has only a loopback interface. Prints what it saw as JSON.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { distFolder, folderWith, removeFolders, repositoryRoot, workflowText } from '../support/bundle.js'
import { GitHub } from '../support/github/emulator.js'
import { runtimeToken } from '../support/github/route.js'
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
  const [checkout, home] = [folderWith(files), folderWith()]
  cpSync(join(repositoryRoot, 'action.yml'), join(checkout, 'action', 'action.yml'))
  cpSync(distFolder, join(checkout, 'action', 'dist'), { recursive: true })
  const variables = {
    ...github.env,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(77, attempt, 'refs/heads/main'),
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: 77,
    GITHUB_RUN_ATTEMPT: attempt,
    SHA_REF: 'a'.repeat(40),
  }
  const act = spawn(
    'act',
    [
      ...['push', '-P', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
      ...['--action-offline-mode', '--no-cache-server', '--secret', `GITHUB_TOKEN=${github.token}`],
      ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
    ],
    {
      cwd: checkout,
      env: {
        PATH: [join(repositoryRoot, '.tools', 'bin'), process.env.PATH].join(delimiter),
        HOME: home,
        XDG_CACHE_HOME: `${home.replace(/[^/]*$/, '')}act-${attempt}`,
        ACT_DISABLE_VERSION_CHECK: '1',
      },
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  )
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(act.stdout),
    text(act.stderr),
    once(act, 'close'),
  ])
  attempts.push({ exitCode, log: stdout + stderr })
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
