// All that must pass before a change lands. Its last line is `N passed, N failed`.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const scratch = mkdtempSync(join(tmpdir(), 'agentctl-checks-'))
const [tested, rebuilt, results] = ['dist', 'rebuilt', 'jest.json'].map((name) => join(scratch, name))
const failures: string[] = []
let passed = 0

function succeeds(command: string, ...args: string[]): boolean {
  return (
    spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, AGENTCTL_TEST_DIST: tested } })
      .status === 0
  )
}

function check(name: string, work: () => boolean): void {
  console.log(`\n# ${name}`)
  if (work()) passed++
  else failures.push(name)
}

check('Prettier', () => succeeds('prettier', '--check', '.'))
check('TypeScript', () => succeeds('tsc'))
check('ESLint', () => succeeds('eslint', '.'))
check('No import circles', () => succeeds('npm', 'run', '--silent', 'lint:circles'))
check('No unused files, exports or dependencies', () => succeeds('npm', 'run', '--silent', 'lint:unused'))
check(
  'dist/ is what "npm run bundle" builds',
  () => succeeds('tsx', 'scripts/bundle.ts', rebuilt) && succeeds('diff', '-rq', 'dist', rebuilt),
)

console.log('\n# jest, on a copy of dist/ that has no node_modules above it')
cpSync('dist', tested, { recursive: true })
const jestSucceeded = succeeds(
  'npm',
  'run',
  '--silent',
  'jest',
  '--',
  '--json',
  `--outputFile=${results}`,
  ...process.argv.slice(2),
)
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
