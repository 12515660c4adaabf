import { describe, expect, test } from '@jest/globals'
import { projectWith, startWorld } from '../cli/project.js'
import { library } from '../library/library.js'

const assign = (id, values = {}, more = {}) => ({ id, uses: 'builtin.assign', with: values, ...more })
const gate = (more = {}) => ({ id: 'gate', uses: 'builtin.assert', with: { that: false }, ...more })
const world = await startWorld()

function release(spec = {}, when = 'inputs.publish') {
  const before = world.posts().length
  const project = projectWith({
    policy: world.policy,
    inputs: { version: '1.0.0', publish: false, docs: { publish: false } },
    vars: { region: 'eu', dry: true },
    tasks: [assign('note', { tag: '${{ inputs.version }}' }), world.post('publish', { when })],
    ...spec,
  })
  return { ...project, posts: () => world.posts().length - before }
}

describe('a slip among the inputs', () => {
  test.each([
    ['--input verison=2.0.0', /input "verison" \(did you mean "version"/],
    ['--inputs {"docs.publish":true}', /give "docs" as a whole map/],
    ['--input publish=no', /inputs.publish must be true or false/],
    ['--input publish=0', /inputs.publish must be true or false/],
    ['--input publish=', /inputs.publish must be true or false.* empty/],
    ['--input docs={"publish":"off"}', /inputs.docs.publish must be true or false/],
    ['--var regoin=us', /variable "regoin" \(did you mean "region"/],
    ['--var dry=no', /vars.dry must be true or false/],
  ])('%s stops `run` and `ci` before any effect', async (flags, message) => {
    const project = release({}, 'true')
    for (const command of ['run w.yaml', 'ci w.yaml --state-key job --state-url .']) {
      const { exitCode, error } = await project.json(`${command} ${flags}`)
      expect([exitCode, error.message, project.posts()]).toEqual([2, expect.stringMatching(message), 0])
    }
  })

  test('is refused by the library too', async () => {
    const project = release({}, 'true')
    const compile = (vars?) => library.compileWorkflow('w.yaml', { workingDirectory: project.cwd, vars })
    const run = library.runWorkflow(await compile(), { inputs: { verison: '2' } })
    await expect(run).rejects.toThrow('did you mean "version"')
    await expect(library.runWorkflow(await compile({ regoin: 'us' }))).rejects.toThrow('"region"')
    expect(project.posts()).toBe(0)
  })

  test('is a warning in a variable file, which may hold the names of other workflows', async () => {
    const project = release()
    project.write('v.yaml', 'regoin: us\nelsewhere: 1\n')
    const { exitCode, stderr } = await project.human('run w.yaml --vars-file v.yaml')
    expect([exitCode, stderr]).toEqual([0, expect.stringContaining('did you mean "region"')])
    expect(stderr).not.toContain('"elsewhere"')
  })

  test('a number is not silently unequal to the text that reads the same', async () => {
    const project = release({}, "inputs.version == '1.10'")
    expect((await project.json('run w.yaml --input version=1.10')).error.message).toContain('is a number')
    await project.json('run w.yaml --input version="1.10"')
    expect(project.posts()).toBe(1)
  })

  test('only warns a job whose run has begun', async () => {
    const project = release({}, 'true')
    const ci = 'ci w.yaml --state-key job --state-url .'
    await project.json(ci)
    const { exitCode, stdout, stderr } = await project.human(`${ci} --input extra=1`)
    expect([exitCode, project.posts()]).toEqual([0, 1])
    expect(stdout + stderr).toContain('A new run would be refused')
  })
})

test('an input needs no default if anything reads it', async () => {
  const { exitCode } = await projectWith({
    vars: { unused: '${{ inputs.a }}' },
    env: { B: '${{ inputs.b }}' },
    tasks: [assign('each', {}, { foreach: { items: ['${{ inputs.c }}'] }, when: 'inputs.d' })],
    outputs: { e: '${{ inputs.e }}' },
  }).json('run w.yaml --inputs {"a":1,"b":1,"c":1,"d":1,"e":1}')
  expect(exitCode).toBe(0)
})

test.each([
  ['inputs.publish == true', (text) => ['--inputs', `publish: "${text}"`]],
  ['inputs.docs.publish == true', (text) => ['--inputs', `docs: { publish: "${text}" }`]],
  ['vars.dry == true', (text) => ['--var', `dry="${text}"`]],
  ['inputs.undeclared', (text) => ['--inputs', `undeclared: "${text}"`]],
  ['env.PUBLISH', () => []],
])('the text false is false, and the text true is true, in `when: %s`', async (when, flags) => {
  const project = release({}, when)
  for (const [text, posts] of [
    ['false', 0],
    ['true', 1],
  ] as const) {
    const { exitCode } = await project.json(['run', 'w.yaml', ...flags(text)], { env: { PUBLISH: text } })
    expect([exitCode, project.posts()]).toEqual([0, posts])
  }
})

test('a retry takes the flags that its run was given', async () => {
  const project = release({ tasks: [gate()] })
  const flags = '--input publish="false"'
  await project.json(`run w.yaml ${flags}`)
  project.rewrite({ tasks: [gate({ with: { that: true } })] })
  expect((await project.json(`repair w.yaml latest --from gate ${flags}`)).exitCode).toBe(0)
})

describe("a sub-workflow's inputs", () => {
  const using = (given) =>
    projectWith({
      inputs: { word: '' },
      subworkflows: {
        ship: {
          version: '1.0.0',
          inputSchema: { type: 'object' },
          outputSchema: { type: 'object' },
          inputs: { version: '1.0.0', publish: false },
          tasks: [assign('a')],
          outputs: { publish: '${{ inputs.publish }}', tag: '${{ inputs.tag }}' },
        },
      },
      tasks: [{ id: 'use', uses: 'workflow:ship', with: { tag: 'next', ...given } }],
    })

  test.each([
    [{ verison: '2' }, 'did you mean "version"'],
    [{ publish: 'no' }, 'inputs.publish must be true or false'],
  ])('%j does not compile', async (given, message) => {
    const { exitCode, stderr } = await using(given).human('check w.yaml')
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)])
  })

  test('a computed one is a boolean, or fails', async () => {
    const project = using({ publish: '${{ inputs.word }}' })
    const { data } = await project.json('run w.yaml --input word="false"')
    expect(data.output.use).toEqual({ publish: false, tag: 'next' })
    expect((await project.json('run w.yaml --input word=no')).error.message).toContain('true or false')
  })
})

describe('nothing to check', () => {
  test.each([
    [{ foreach: { items: [] } }],
    [{ matrix: { axes: { os: ['linux'], node: [] } } }],
    [{ foreach: { items: [] }, uses: 'http.request', with: { url: world.url, status: 200 } }],
  ])('an assertion with %j does not compile', async (more) => {
    const { exitCode, stderr } = await release({ tasks: [gate(more)] }).human('run w.yaml')
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('would check nothing')])
  })

  test('an external mutation may have an empty list', async () => {
    const call = { url: world.url, method: 'POST', status: 201 }
    const project = release({ tasks: [world.post('publish', { with: call, foreach: { items: [] } })] })
    expect((await project.json('run w.yaml')).exitCode).toBe(0)
  })

  test.each([
    [[assign('a'), gate({ when: 'false' })], 'every assertion was skipped'],
    [[gate({ when: 'false', foreach: { items: [1, 2] } })], 'every assertion was skipped'],
    [[{ id: 'test', run: 'npm test', foreach: { items: [] } }], 'every task was skipped'],
  ])('%j warns', async (tasks, warning) => {
    const { exitCode, stdout, stderr } = await projectWith({ tasks }).human('run w.yaml')
    expect([exitCode, stdout + stderr]).toEqual([0, expect.stringContaining(warning)])
  })
})

test.each([
  [{ run: 'echo ${{ inputs.version }}' }, 'inputs.version has no value'],
  [{ run: 'echo v${{ inputs.version }}' }, 'inputs.version is empty'],
  [{ run: 'echo', env: { V: '${{ inputs.version }}' } }, 'inputs.version has no value'],
  [{ uses: 'http.request', with: { url: '${{ inputs.version }}' } }, 'inputs.version has no value'],
])('an empty input in %j is named', async (task, message) => {
  const project = release({ tasks: [{ id: 'use', ...task }] })
  const { exitCode, error } = await project.json(['run', 'w.yaml', '--inputs', 'version:'])
  expect([exitCode, error.message]).toEqual([4, expect.stringContaining(message)])
})

test.each([
  '// The next one\n{\n  "version": "2",\n  "publish": true\n}\n',
  '// The next one\n{"version":"2"}\n',
  '/* The next one */\n{ "version": "2" }\n',
  '{\n  "version": 2 // The next one\n}\n',
])('the comment in %j is named', async (text) => {
  const project = release()
  project.write('in.json', text)
  const { exitCode, error } = await project.json('run w.yaml --inputs-file in.json')
  expect([exitCode, error.message]).toEqual([2, expect.stringContaining('a comment must start with "#"')])
})
