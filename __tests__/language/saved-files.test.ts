import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { parse } from 'yaml'
import { agentctl, folderWith, repositoryRoot } from '../support/bundle.js'

const values = 'country: NO\nrelease: 1.10\nday: 2025-11-25\nzip: 01234\ntime: 12:30\nnote: |\n  né\n  two\n'
const expected =
  '{"country":"NO","release":1.10,"day":"2025-11-25","zip":"01234","time":"12:30","note":"né\\ntwo\\n"}'
const names = Object.keys(parse(values))
const reading = (root) => names.map((name) => `${name}: '\${{ ${root}.${name} }}'`).join(', ')
const workflow = `apiVersion: agentctl.dev/v1
kind: Workflow
metadata: { name: saved }
spec:
  varsFiles: [my vars.yaml]
  tasks:
    - &first
      id: inputs
      uses: builtin.assign
      with: { ${reading('inputs')} }
    - <<: *first
      id: vars
      with: { ${reading('vars')} }
  outputs:
    inputs: \${{ tasks.inputs.output.output }}
    vars: \${{ tasks.vars.output.output }}
    text: v\${{ vars.release }}
`

function runSaved(save) {
  const cwd = folderWith({
    'my flow.yaml': save(workflow),
    'my vars.yaml': save(values),
    'in.yaml': save(values),
  })
  return agentctl(['run', 'my flow.yaml', '--inputs-file', 'in.yaml'], { cwd })
}

test.each([
  ['as typed', (text) => text],
  [
    'with a bracket closed under its key',
    (text) => text.replace('[my vars.yaml]', '[\n    my vars.yaml\n  ]'),
  ],
  ['with a byte-order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['with document markers', (text) => `%YAML 1.2\n---\n# A comment\n${text}...\n`],
  ['with an empty document after it', (text) => `${text}---\n`],
])('a workflow, its variables and its inputs mean the same %s', async (_, save) => {
  expect((await runSaved(save)).stdout).toContain(
    `"output":{"inputs":${expected},"vars":${expected},"text":"v1.10"}`,
  )
})

test.each(['my flow.yaml', 'my vars.yaml', 'in.yaml'])(
  '%s in another encoding is refused by name',
  async (name) => {
    const files = { 'my flow.yaml': workflow, 'my vars.yaml': values, 'in.yaml': values }
    const cwd = folderWith({ ...files, [name]: Buffer.from(`\uFEFF${files[name]}`, 'utf16le') })
    const { exitCode, stderr } = await agentctl(['run', 'my flow.yaml', '--inputs-file', 'in.yaml'], { cwd })
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringContaining(`cannot read ${name}: it is not UTF-8 text`),
    ])
  },
)

/** The paths of the fields that an editor could not explain. */
function undescribed(schema, path = '') {
  if (typeof schema !== 'object' || schema === null) return []
  const own = Object.entries(schema.properties ?? {}).filter(([, field]) => !field.description && !field.$ref)
  const below = Object.entries(schema).filter(([key]) => !['if', 'default', 'not'].includes(key))
  return [
    ...own.map(([name]) => `${path}/${name}`),
    ...below.flatMap(([key, child]) =>
      key === 'properties'
        ? Object.entries(child).flatMap(([name, field]) => undescribed(field, `${path}/${name}`))
        : undescribed(child, `${path}/${key}`),
    ),
  ]
}

test.each([
  [
    'workflows',
    [],
    /^apiVersion: agentctl.dev\/v1/m,
    parse(workflow.replace('varsFiles', 'varsFile'), { merge: true }),
  ],
  ['agctl.yaml', ['--agctl'], /^version: /m, { version: '3', service: {} }],
])(
  'the schema of %s describes each field, accepts the examples and refuses a typo',
  async (_, flags, mark, faulty) => {
    const cwd = folderWith()
    await agentctl(['schema', ...flags, '--write', 'schema.json'], { cwd })
    const schema = JSON.parse(readFileSync(join(cwd, 'schema.json'), 'utf8'))
    expect(undescribed(schema)).toEqual([])

    const validate = new Ajv({ strict: false }).compile(schema)
    const folder = join(repositoryRoot, 'examples')
    const examples = readdirSync(folder, { recursive: true })
      .filter((name) => /\.ya?ml$/.test(name) && !/node_modules|\.pack\./.test(name))
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')])
      .filter(([, text]) => mark.test(text))
    expect(examples.length).toBeGreaterThan(0)
    for (const [name, text] of examples) {
      expect([name, validate(parse(text, { merge: true })) || validate.errors]).toEqual([name, true])
    }
    expect(validate(faulty)).toBe(false)
  },
)

test.each([
  [['--inputs', '{release:2.0}'], '"release" needs a colon and a space'],
  [['--inputs-file', 'commented.json'], 'a comment must start with'],
  [['--vars-file', 'commented.json'], 'a comment must start with'],
  [['--input', 'image.tag=2'], 'no template could read'],
])('%j is refused, and does not silently leave the default in place', async (flags, fault) => {
  const cwd = folderWith({
    'w.yaml': workflow,
    'my vars.yaml': values,
    'commented.json': '{\n  // The next one\n  "release": "2.0"\n}\n',
  })
  const { exitCode, stderr } = await agentctl(['run', 'w.yaml', ...flags], { cwd })
  expect([exitCode, stderr.replaceAll('\\"', '"')]).toEqual([2, expect.stringContaining(fault)])
})
