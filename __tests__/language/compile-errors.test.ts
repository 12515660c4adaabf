import { expect, test } from '@jest/globals'
import { agentctl, folderWith, runProgram } from '../support/bundle.js'

const header = 'apiVersion: agentctl.dev/v1\nkind: Workflow\nmetadata: { name: faulty }\nspec:\n'

async function faultsOf(text: string) {
  const { exitCode, envelope } = await agentctl(['check', 'w.yaml'], { cwd: folderWith({ 'w.yaml': text }) })
  expect(exitCode).toBe(2)
  return envelope.diagnostics.map(
    ({ line, column, code, message, help }) => `${line}:${column} ${code}: ${message} | ${help}`,
  )
}

const misspelt = `${header}  polcy: {}
  vars: { region: eu }
  tasks:
    - id: build
      uses: builtin.asign
    - id: test
      needs: [biuld]
      uses: builtin.assert
      with: { taht: true }
    - id: ship
      run: deploy \${{ vars.regoin }}
      failure: contniue
      when: \${{ input.go }}
`

test('every misspelling is reported at once, at its place, with what was meant', async () => {
  expect(await faultsOf(misspelt)).toEqual([
    '5:3 schema_violation: unknown key "polcy" | did you mean "policy"?',
    '9:7 unsupported_capability: unknown kind "builtin.asign" | did you mean "builtin.assign"?',
    '11:15 missing_reference: unknown task "biuld" | did you mean "build"?',
    '13:15 schema_violation: unknown key "taht" | did you mean "that"?',
    '15:7 missing_reference: unknown variable "regoin" | did you mean "region"?',
    '16:7 schema_violation: "failure" must be one of stop, continue, warn | did you mean "continue"?',
    '17:7 invalid_template: a path cannot start with "input" | did you mean "inputs"?',
  ])
})

test('a person sees the line, and where in it', async () => {
  const { stderr } = await runProgram('agentctl', ['check', 'w.yaml'], {
    cwd: folderWith({ 'w.yaml': misspelt }),
  })
  expect(stderr).toMatch(/w\.yaml:11:15\n *11 │ {7}needs: \[biuld]\n +│ {15}\^{5}\n/)
})

const pure = 'uses: builtin.assign'

// Each row is a list of tasks with one fault. They share a file, so none may hide or cause another.
const rows = [
  [`{id: a1, ${pure}}, {id: a1, ${pure}}`, /duplicate_task/],
  [`{id: b1, needs: [b2], ${pure}}, {id: b2, needs: [b1], ${pure}}`, /dependency_cycle.*b1 → b2 → b1/],
  [`{id: c, ${pure}, with: {x: "\${{ tasks.a1.output }}"}}`, /may not have run by then \| add "a1"/],
  [`{id: d, ${pure}, with: {x: "\${{ inputs.x"}}`, /not closed/],
  [`{id: e, ${pure}, when: "inputs.a && inputs.b"}`, /write "and"/],
  [`{id: f, ${pure}, when: "inputs.a == inputs.b"}`, /compared as text/],
  [`{id: g, run: "make | tee log"}`, /shell syntax.*shell: bash/],
  [`{id: h, run: [sh, -c, "echo \${{ inputs.x }}"]}`, /run as code.*"env"/],
  [`{id: i, run: make, once: make}`, /cannot stand beside/],
  [`{id: j}`, /needs "uses", "http", "run" or "once"/],
  [`{id: k, uses: builtin.assert, with: {that: true}, failure: warn}`, /cannot be "failure: warn"/],
  [`{id: l, ${pure}, compensate: {run: undo}}`, /nothing to undo/],
  [`{id: m, ${pure}, foreach: {items: [1, 2], maxItems: 1}}`, /"maxItems" is 1/],
  [`{id: n, ${pure}, with: {x: "\${{ vars.matrix.so }}"}, matrix: {axes: {os: [1]}}}`, /unknown axis "so"/],
  [`{id: o, ${pure}, when: "true", loop: {maxIterations: 2, while: "true"}}`, /cannot stand beside "loop"/],
  [
    `{id: p, uses: router, route: {select: inputs.x, cases: [{equals: 1, tasks: [c]}]}}`,
    /does not need this router/,
  ],
  [`{id: q, uses: builtin.memory.write, with: {key: "\${{ inputs.k }}"}}`, /needs "memoryWrites"/],
  [`{id: r, uses: builtin.memory.write, with: {key: k}, foreach: {items: [1, 2]}}`, /at the same time/],
  [`{id: s, uses: "team:x"}`, /unsupported_capability/],
  [`{id: t, ${pure}, vars: {loopIndex: 1}}`, /reserved/],
  [`{id: u, ${pure}, varsFiles: [../outside.yaml]}`, /may not hold "\.\."/],
  [`{id: v, ${pure}, outputSchema: {type: nonsense}}`, /schema/i],
  [`{id: w, run: make, env: {A: {file: token}}}`, /invalid_secret_reference.*secretFileRoots/],
  [`{id: x, once: make, within: 5}`, /would repeat/],
  [`{id: y, ${pure}, retry: {maxAttempts: 21}}`, /at most 20/],
  [`{id: z1, ${pure}, outputSchema: {properties: {status: number}}}`, /a schema must be a map/],
  [`{id: z2, ${pure}, outputSchema: {anyOf: [string]}}`, /a schema must be a map/],
  [`{id: z3, ${pure}, outputSchema: {additionalItems: false}}`, /means nothing in draft 2020-12/],
  [
    `{id: z4, ${pure}, outputSchema: {$schema: 'http://json-schema.org/draft-07/schema#', prefixItems: [false]}}`,
    /means nothing in draft-07/,
  ],
  [`{id: z5, run: [bash, -ceo, pipefail, "echo \${{ inputs.x }}"]}`, /run as code/],
  [String.raw`{id: z6, run: "make \\\n# all"}`, /"#" is shell syntax/],
  [`{id: t1, run: make, teardown: true, always: false}`, /a teardown always runs/],
  [
    `{id: t2, run: make, teardown: true, loop: {maxIterations: 2, while: "true"}}`,
    /cannot stand beside "loop"/,
  ],
  [`{id: p1, once: make, precondition: true}`, /"precondition" means nothing/],
  [`{id: p2, run: make, scope: external, precondition: true}`, /"precondition" means nothing/],
  [
    `{id: p3, uses: http.request, with: {url: "http://localhost", method: POST}, precondition: true}`,
    /"precondition" means nothing/,
  ],
  [`{id: r1, ${pure}, reads: []}`, /only for tasks that run a process/],
  [`{id: k1, ${pure}, foreach: {items: [{nmae: a}], key: name}}`, /no value at the key "name"/],
  [`{id: k2, ${pure}, foreach: {items: [{n: 1, x: 1}, {n: 1}], key: n}}`, /an earlier item has the same "n"/],
  [`{id: k3, ${pure}, foreach: {items: [{token: a}], key: token}}`, /named like a credential/],
  [`{id: w1, run: make, scope: external, within: 5}`, /would repeat a command that changes/],
]

test('each kind of fault is reported once, on its own line', async () => {
  const text = `${header}  runtime: {maxConcurrency: 2}\n  tasks: [\n${rows.map(([tasks]) => `    ${tasks},\n`).join('')}  ]\n`
  const expected = rows.map(([, fault], i) =>
    expect.stringMatching(new RegExp(`^${i + 7}:.*${fault.source}`, fault.flags)),
  )
  expect(await faultsOf(text)).toEqual(expected)
})

test.each([
  ['', /this file is empty/],
  [`\`\`\`yaml\n${header}\`\`\`\n`, /Markdown fence/],
  [header.replace('kind: ', 'kind:\u00A0'), /no-break space/],
  ['playbook: old\n', /migration_required/],
  ['on: push\njobs: {}\n', /GitHub Actions workflow/],
  [header.replace('/v1', '/v1alpha1'), /^1:1 unsupported_version/],
  [`${header}\ttasks: []\n`, /^5:1 yaml_syntax/],
  [`${header}  vars: {}\n  vars: {}\n`, /^6:3 .*written twice/],
  [`${header}  vars: { a: \${{ inputs.a }} }\n`, /^5:.*quote a/],
  [`${header}  tasks: []\n---\nmore: 1\n`, /second YAML document/],
])('a file that is no workflow is told so: %j', async (text, fault) => {
  expect((await faultsOf(text))[0]).toMatch(fault)
})

test.each(['@hunter22', '*hunter22', '!hunter22', '"hunter22'])(
  'a password that breaks a variable file is not printed: %s',
  async (password) => {
    const cwd = folderWith({
      'w.yaml': `${header}  tasks: [{id: a, run: x}]`,
      'v.yaml': `db_password: ${password}\n`,
    })
    const { stderr } = await runProgram('agentctl', ['check', 'w.yaml', '--vars-file', 'v.yaml'], { cwd })
    expect(stderr).toMatch(/v\.yaml:1:14\n.*db_password: \[REDACTED]/)
    expect(stderr).not.toContain('hunter')
  },
)

test('what would silently have no effect gets a warning, and an unused sub-workflow asks for no variable', async () => {
  const text = `${header}  inputs: { tag: '\${{ github.ref_name }}' }
  subworkflows:
    spare: {version: 1.0.0, inputSchema: {}, outputSchema: {}, tasks: [{id: a, run: 'x \${{ vars.its }}'}]}
  tasks:
    - {id: a, uses: router, route: {select: inputs.tag, cases: [{equals: '\${{ inputs.tag }}', tasks: [b]}]}}
    - {id: b, needs: [a], ${pure}, outputSchema: {properties: {to: {format: emial}}}}
`
  const { exitCode, envelope } = await agentctl(['check', 'w.yaml'], { cwd: folderWith({ 'w.yaml': text }) })
  expect([exitCode, ...envelope.diagnostics.map(({ line, message }) => `${line} ${message}`)]).toEqual([
    0,
    '5 a placeholder in "tag" is passed on as it is, unfilled',
    '9 a placeholder in "equals" is passed on as it is, unfilled',
    '10 the format "emial" is not checked',
  ])
})

test('sub-workflows that double through a repeated id are refused, not spelt out for ever', async () => {
  const levels = Array.from({ length: 30 }, (_, i) => {
    const wide = `{id: a, ${pure}, foreach: {items: [${Array(1000).fill(1)}], maxItems: 1000}}`
    const task = i < 29 ? `{id: a, uses: 'workflow:s${i + 1}'}` : wide
    return `    s${i}: {version: 1.0.0, inputSchema: {}, outputSchema: {}, tasks: [${task}, ${task}]}\n`
  })
  const faults = await faultsOf(
    `${header}  subworkflows:\n${levels.join('')}  tasks: [{id: a, uses: 'workflow:s0'}]`,
  )
  expect(faults).toContainEqual(expect.stringContaining('duplicate_task'))
})
