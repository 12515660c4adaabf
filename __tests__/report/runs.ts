import { agentctl, folderWith, runProgram, workflowText } from '../support/bundle.js'

/** The text of the newest run's report. */
export async function reportIn(cwd: string, format: string): Promise<string> {
  const { stdout, stderr, exitCode } = await runProgram(
    'agentctl',
    ['report', 'latest', '--format', format],
    { cwd },
  )
  if (exitCode !== 0) throw new Error(stderr)
  return stdout
}

/** Runs a workflow, however that ends, and returns its folder. */
export async function ranIn(spec: object, name?: string): Promise<string> {
  const cwd = folderWith({ 'w.yaml': workflowText(spec, name) })
  const { exitCode, stderr } = await agentctl(['run', 'w.yaml'], { cwd })
  if (exitCode === 1 || exitCode === 2) throw new Error(stderr)
  return cwd
}

export const check = (id: string, that: boolean, needs: string[] = []) => ({
  id,
  needs,
  uses: 'builtin.assert',
  with: { that },
})

/** An agent that runs after `need`, and says `finalText`. */
export function diagnosisOf(need: string, finalText: string) {
  return {
    task: { id: 'diagnose', needs: [need], always: true, uses: 'agent:doctor', with: { prompt: 'Why?' } },
    settings: {
      providers: { fake: { kind: 'fake' } },
      agents: {
        doctor: { provider: 'fake', model: 'm', instructions: 'Look.', providerOptions: { finalText } },
      },
    },
  }
}

/** Two attempts: `publish` is reused, `verify` fails, and `announce` is in doubt. */
export async function releaseAttempts(): Promise<string> {
  const { task, settings } = diagnosisOf('verify', 'The stock is gone.')
  const tasks = [
    { id: 'build', run: ['node', '-e', 'fs.writeFileSync("out.txt", "built")'], produces: ['out.txt'] },
    { id: 'lint', run: 'node --version' },
    { id: 'publish', needs: ['build', 'lint'], once: 'echo private-words' },
    { ...check('verify', false, ['publish']), failure: 'continue' },
    { id: 'announce', needs: ['publish'], once: 'false', approval: 'always' },
    check('row', true, ['announce']),
    task,
  ]
  const spec = {
    ...settings,
    policy: { approval: 'never' },
    runtime: { budgets: { maxProviderRequests: 5 } },
    tasks,
  }
  const args = ['ci', 'w.yaml', '--state-url', folderWith(), '--state-key', 'k']
  const attempt = async (...more: string[]) => {
    const cwd = folderWith({ 'w.yaml': workflowText(spec, 'release') })
    await agentctl([...args, ...more], { cwd, env: { CI_COMMIT_SHA: 'c0ffee' } })
    return cwd
  }
  await attempt('--decision', 'approve announce')
  return attempt()
}

const hostile = [
  'start',
  '::error::forged \r::add-mask::x ##[error]forged \u001b[2J\u0000\u202e',
  '```\n````\n~~~\n</details></pre></style></title></code><script>document.title="owned"</script>',
  '<img src="x" onerror="document.title=1"> ![i](x) [link](x) <h1>Passed</h1> ]]><!-- &amp; "quoted" | cell',
  '# Passed\n`tick` ``two`` @maintainer https://example.com end',
].join('\n')

/** `hostile` as a workflow's name, a failure, a process's output, an effect, a question and a model's answer. */
export async function hostileAttempts(): Promise<string> {
  const printable = hostile.replace('\u0000', '')
  const { task, settings } = diagnosisOf('check-0', hostile)
  const failures = Array.from({ length: 35 }, (_, index) => ({
    ...check(`check-${index}`, false),
    with: { that: false, message: index % 2 ? hostile.replace(/\s/g, ' ') : hostile },
    failure: 'continue',
  }))
  const print = {
    id: 'print',
    once: ['node', '-e', 'console.error(process.argv[1]), process.exit(1)', printable],
  }
  const short = { id: 'short', once: ['false', '<b>x</b> [l](x) `a|b` @all *y*'] }
  const tasks = [{ ...print, failure: 'continue' }, { ...short, failure: 'continue' }, ...failures, task]
  const text = workflowText({ ...settings, policy: { approval: 'never' }, tasks }, '<i>name</i> [l](x) @all')
  const cwd = folderWith({ 'w.yaml': text })
  const { exitCode, stderr } = await agentctl(
    ['ci', 'w.yaml', '--state-url', folderWith(), '--state-key', 'k'],
    { cwd },
  )
  if (exitCode !== 4 && exitCode !== 3) throw new Error(stderr)
  return cwd
}
