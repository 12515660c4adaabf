// Follows the README in an empty folder, inside `inIsolation`, and prints what it saw as JSON.
import { once } from 'node:events'
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { runAct } from '../support/act.js'
import { folderWith, removeFolders, repositoryRoot } from '../support/bundle.js'
import { GitHub } from '../support/github/emulator.js'
import { cloneOfRepository, packedTarball, shell } from './package.js'

const section = readFileSync(join(repositoryRoot, 'README.md'), 'utf8').split(
  '## Your first red annotation',
)[1]
const [commands, assertion, promised] = [...section.matchAll(/```\w*\n([^]*?)```/g)].map(([, block]) => block)

const project = folderWith()
await shell(commands, project, { AGENTCTL_PACKAGE: await packedTarball(await cloneOfRepository()) })
appendFileSync(join(project, 'tests/app.test.yaml'), assertion)
const githubWorkflow = join(project, '.github/workflows/agentctl.yml')
writeFileSync(
  githubWorkflow,
  readFileSync(githubWorkflow, 'utf8').replace('OWNER/agentctl-action@v1', './node_modules/agentctl-action'),
)

let status = 'starting'
const service = createServer((_, response) =>
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ status })),
)
await once(service.listen(3000, '127.0.0.1'), 'listening')
const github = await GitHub.start()
const red = await runAct(project, github, 1, 'pull_request')
status = 'ok'
const green = await runAct(project, github, 2, 'pull_request')

const lines = readFileSync(join(project, 'tests/app.test.yaml'), 'utf8').split('\n')
const checks = github.checks.runs.map(({ conclusion, annotations }) => ({
  conclusion,
  annotations: annotations.map(({ path, start_line, message }) => ({
    path,
    line: lines[start_line - 1].trim(),
    message,
  })),
}))
console.log(JSON.stringify({ promised: promised.trim(), attempts: [red, green], checks }))
service.close().closeAllConnections()
await github.close()
removeFolders()
