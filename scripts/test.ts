// All that must pass before a change lands. Its last line is `N passed, N failed`.
import { exec, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

const scratch = mkdtempSync(join(tmpdir(), 'agentctl-checks-'))
const [tested, rebuilt, results] = ['dist', 'rebuilt', 'jest.json'].map((name) => join(scratch, name))
const failures: string[] = []
let passed = 0

// A code cache that holds other builds would be full, and spend its time on making room.
const env = { ...process.env, AGENTCTL_TEST_DIST: tested, AGENTCTL_CODE_CACHE: scratch }
const checks = {
  Prettier: 'prettier --check .',
  TypeScript: 'tsc',
  ESLint: 'eslint .',
  'No import circles': 'npm run --silent lint:circles',
  'No unused files, exports or dependencies': 'npm run --silent lint:unused',
  'dist/ is what "npm run bundle" builds': 'tsx scripts/bundle.ts "$REBUILT" && diff -rq dist "$REBUILT"',
}

/** Each is printed in one piece, since jest prints meanwhile. */
async function runChecks(): Promise<void> {
  for (const [name, command] of Object.entries(checks)) {
    const { code, stdout, stderr } = await promisify(exec)(command, {
      env: { ...env, REBUILT: rebuilt },
      maxBuffer: Infinity,
    }).catch((error) => ({ ...error, code: error.code ?? error.signal }))
    console.log(`# ${name}: ${code ? 'FAILED' : 'passed'}\n${stdout}${stderr}`.trimEnd())
    if (code) failures.push(name)
    else passed++
  }
}

async function runJest(): Promise<boolean> {
  console.log('# jest, on a copy of dist/ that has no node_modules above it')
  cpSync('dist', tested, { recursive: true })
  const args = [
    'run',
    '--silent',
    'jest',
    '--',
    '--json',
    `--outputFile=${results}`,
    ...process.argv.slice(2),
  ]
  const [exitCode] = await once(spawn('npm', args, { stdio: 'inherit', env }), 'close')
  return exitCode === 0
}

const [jestSucceeded] = await Promise.all([runJest(), runChecks()])
const { testResults = [] } = existsSync(results) ? JSON.parse(readFileSync(results, 'utf8')) : {}
const failuresBeforeJest = failures.length
for (const { name, status, assertionResults } of testResults) {
  for (const test of assertionResults) {
    if (test.status === 'passed') passed++
    else if (test.status === 'failed') failures.push(test.fullName)
    else console.log(`SKIPPED: ${test.fullName}`)
  }
  if (status === 'failed' && !assertionResults.some((test) => test.status === 'failed')) failures.push(name)
}
if (!jestSucceeded && failures.length === failuresBeforeJest) failures.push('jest')

rmSync(scratch, { recursive: true })
for (const failure of failures) console.log(`FAILED: ${failure}`)
console.log(`${passed} passed, ${failures.length} failed`)
process.exitCode = failures.length > 0 ? 1 : 0
