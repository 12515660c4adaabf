import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { parse, stringify } from 'yaml'
import { registry } from '../../src/capabilities/registry.js'
import { AgentctlError } from '../../src/kernel/errors.js'
import { TaskError } from '../../src/kernel/failure.js'
import { approximate, canonicalJson, valueAt } from '../../src/kernel/json.js'
import { parseYaml } from '../../src/yaml/document.js'

import { Faults } from '../../src/workflow/faults.js'
import { loadWorkflow } from '../../src/workflow/load.js'
import { describePlan } from '../../src/workflow/plan-view.js'
import { holds, render } from '../../src/workflow/render.js'
import { templateText } from '../../src/workflow/template-text.js'
import { TemplateParser } from '../../src/workflow/templates.js'
import { folderWith, workflowText } from '../support/bundle.js'
import { assign } from './workflows.js'

const seeded = (numRuns) => ({ seed: Number(process.env.FUZZ_SEED ?? 20270102), numRuns })
const origin = { file: 'w.yaml', path: [] }
const inputs = { t: true, f: false, n: 2, s: 'a b', list: [1] }
const lookup = (path) => valueAt({ inputs }, path)
const soupOf = (...pieces) =>
  fc
    .array(
      fc.oneof(
        { weight: 9, arbitrary: fc.constantFrom(...pieces) },
        { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
      ),
      { maxLength: 12 },
    )
    .map((parts) => parts.join(''))

test('any text is a template or a fault, and a template survives being written out again', () => {
  const soup = soupOf(
    '${{ ',
    ' }}',
    'inputs.n',
    'inputs.list',
    '.0',
    '.',
    ' == ',
    ' < ',
    ' and ',
    ' or ',
    'not ',
    '(',
    ')',
    '"',
    "'",
    '\\',
    '1',
    '[',
    ']',
    '{',
    '}',
    'true',
  )
  let parsed = 0
  const property = fc.property(
    fc.oneof(
      soup,
      soup.map((text) => `\${{ inputs.n${text} }}`),
    ),
    (text) => {
      const faults = new Faults('w.yaml')
      const template = new TemplateParser(faults).value(text, origin)
      if (faults.errorCount > 0) return
      if (!('literal' in template)) parsed++
      expect(new TemplateParser(faults).value(templateText(template), origin)).toEqual(template)
      expect(faultOf(() => render(template, lookup)) ?? new TaskError('error', '')).toBeInstanceOf(TaskError)
    },
  )
  fc.assert(property, seeded(2000))
  expect(parsed).toBeGreaterThan(40)
})

function faultOf(work) {
  try {
    work()
  } catch (error) {
    return error
  }
}

test('a condition means what the same logic means in JavaScript', () => {
  const atoms = Object.entries({
    'inputs.t': true,
    'inputs.f': false,
    'inputs.n >= 2': true,
    'inputs.n<2': false,
    'inputs.s == "a b"': true,
    "inputs.s != 'a b'": false,
    'inputs.list == [1]': true,
  })
  // A rank says how tightly a text binds, so that only the brackets that are needed are written.
  const operand = ({ text, rank }, least) => (rank < least ? `(${text})` : text)
  const { condition } = fc.letrec((tie) => ({
    condition: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...atoms).map(([text, value]) => ({ text, value, rank: 3 })),
      tie('condition').map((inner) => ({ text: `not ${operand(inner, 2)}`, value: !inner.value, rank: 2 })),
      fc.tuple(tie('condition'), tie('condition')).map(([left, right]) => ({
        text: `${operand(left, 1)} and ${operand(right, 1)}`,
        value: left.value && right.value,
        rank: 1,
      })),
      fc.tuple(tie('condition'), tie('condition')).map(([left, right]) => ({
        text: `${left.text} or ${right.text}`,
        value: left.value || right.value,
        rank: 0,
      })),
    ),
  }))
  const property = fc.property(condition, ({ text, value }) => {
    const faults = new Faults('w.yaml')
    const { expression } = new TemplateParser(faults).condition(text, origin)
    expect([faults.errorCount, holds(expression, lookup)]).toEqual([0, value])
  })
  fc.assert(property, seeded(1000))
})

test('any text is a YAML document or a usage error', () => {
  const soup = soupOf(
    'a',
    ': ',
    '\n',
    '  ',
    '- ',
    '[',
    ']',
    '{',
    '}',
    ', ',
    '&x ',
    '*x',
    '<<',
    '? ',
    '|',
    '"',
    '!!str ',
    '---\n',
    '#',
    '1.0',
  )
  const property = fc.property(soup, (text) => {
    const fault = faultOf(() => parseYaml(text, 'w.yaml').locate(['a', 0]))
    if (fault) expect(fault).toBeInstanceOf(AgentctlError)
  })
  fc.assert(property, seeded(2000))
})

const rich = JSON.parse(
  workflowText({
    inputs: { a: 1, b: { c: 2, d: 3 } },
    vars: { x: '${{ inputs.a }}', y: 2 },
    policy: { approval: 'never', writableRoots: ['.'] },
    actions: {
      one: { kind: 'builtin.assign', with: { p: 1, q: 2 } },
      two: { kind: 'builtin.shell.exec', command: 'true' },
    },
    subworkflows: {
      sub: {
        version: '1.0.0',
        inputSchema: {},
        outputSchema: {},
        inputs: { m: 1, n: 2 },
        tasks: [assign('in', { m: '${{ inputs.m }}' })],
      },
    },
    tasks: [
      assign(
        'grid',
        { v: '${{ vars.matrix.os }}', x: '${{ vars.x }}' },
        { matrix: { axes: { os: [{ k: 1, l: 2 }, 'mac'], tier: [1, 2] } } },
      ),
      { id: 'each', uses: 'action:one', with: { q: 3, r: 4 }, foreach: { items: [{ k: 1, l: 2 }] } },
      { id: 'pick', uses: 'router', route: { select: 'inputs.a', cases: [{ equals: 1, tasks: ['ship'] }] } },
      {
        id: 'ship',
        needs: ['pick'],
        once: 'ship ${{ vars.y }}',
        env: { A: { env: 'A' }, B: 'b', C: { env: 'C' } },
        reconcile: { run: 'look', notApplied: { exitCode: 1 } },
        compensate: { uses: 'action:two' },
      },
      assign(
        'again',
        {},
        { loop: { maxIterations: 2, while: 'vars.loopIndex < 1', initial: { k: 1, l: 2 } } },
      ),
      { id: 'call', needs: ['grid'], uses: 'workflow:sub', with: { n: 3 } },
    ],
    outputs: { g: '${{ tasks.grid.output }}', y: '${{ vars.y }}' },
  }),
)

function compile(document) {
  return loadWorkflow('w.yaml', {
    kinds: registry,
    workingDirectory: folderWith({ 'w.yaml': JSON.stringify(document) }),
  })
}

function shuffled(value, ranks) {
  if (Array.isArray(value)) return value.map((item) => shuffled(item, ranks))
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(([key, item]) => [key, shuffled(item, ranks), ranks.next().value])
  return Object.fromEntries(entries.sort((left, right) => left[2] - right[2]))
}

test('a plan does not depend on the order of keys', async () => {
  const planOf = async (document) => canonicalJson(describePlan((await compile(document)).plan, registry))
  const expected = await planOf(rich)
  const property = fc.asyncProperty(fc.infiniteStream(fc.nat()), async (ranks) => {
    expect(await planOf(shuffled(rich, ranks))).toBe(expected)
  })
  await fc.assert(property, seeded(20))
})

function placesIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path]
  return [path, ...Object.entries(value).flatMap(([key, item]) => placesIn(item, [...path, key]))]
}

test('a workflow with any parts replaced compiles, or is refused with a place', async () => {
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(
      undefined,
      null,
      [],
      {},
      [null],
      '',
      '${{',
      '__proto__',
      'constructor',
      'workflow:sub',
      'router',
      'grid',
    ),
  )
  const edits = fc.array(fc.tuple(fc.constantFrom(...placesIn(rich).slice(1)), junk), {
    minLength: 1,
    maxLength: 3,
  })
  const property = fc.asyncProperty(edits, async (changes) => {
    const document = JSON.parse(JSON.stringify(rich))
    for (const [path, value] of changes) {
      const parent = valueAt(document, path.slice(0, -1))
      if (typeof parent === 'object' && parent !== null) parent[path.at(-1)] = structuredClone(value)
    }
    await compile(document).catch((error) => {
      if (!(error instanceof AgentctlError)) throw error
      expect(error.diagnostics[0].span.line).toBe(1)
    })
  })
  await fc.assert(property, seeded(400))
})

test('a document means here what it means to the library that wrote it', () => {
  const styles = fc.record({
    collectionStyle: fc.constantFrom('block', 'flow'),
    defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE', 'BLOCK_LITERAL'),
    lineWidth: fc.constantFrom(0, 40),
  })
  const property = fc.property(fc.json({ maxDepth: 3 }), styles, (json, style) => {
    const text = stringify({ root: JSON.parse(json) }, style)
    expect(JSON.stringify(approximate(parseYaml(text, 'w.yaml').value))).toBe(JSON.stringify(parse(text)))
  })
  fc.assert(property, seeded(1000))
})
