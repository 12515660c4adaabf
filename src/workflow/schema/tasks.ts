import type { JsonSchema } from '../../kernel/schema.js'
import {
  choice,
  flag,
  IDENTIFIER,
  identifierNames,
  identifierRule,
  list,
  named,
  or,
  ref,
  processVariables,
} from './fields.js'
import { seconds, shape, text, texts, values, variableFields, whole } from './fields.js'

export const MAX_CHILDREN = 10_000

export const retry = shape('Tries again after a fault that may pass, where repeating is safe.', {
  maxAttempts: or(1, whole('How many tries in all.', 1, 20)),
  backoffMs: or(0, whole('The wait between tries.', 0, 60_000)),
})

function command(description: string): JsonSchema {
  return { description, type: ['string', 'array'], minItems: 1, items: { type: 'string' } }
}

function within(description: string): JsonSchema {
  return { description, type: 'number', minimum: 0, maximum: 86_400 }
}

const callFields = {
  uses: text('A kind such as http.call, or action:NAME, agent:NAME, workflow:NAME or router.'),
  http: text(
    'A request, such as "POST /orders": short for "uses: http.request". The target is a path or a URL.',
  ),
  with: values('The inputs of what "uses" names, or the rest of an "http" request.'),
  run: command('A command whose effects stay on the runner: a list, or a string split into words.'),
  shell: choice('Makes the command a script, which stops at the first line or pipe that fails.', ['bash']),
  env: processVariables('Variables for the command.'),
  cwd: text('The folder that the command starts in, relative to the working directory.'),
}

const effectFields = {
  ...callFields,
  once: command('A command that changes the outside world, and is never silently repeated.'),
  retry: ref('retry', 'Tries again after a fault that may pass, where repeating is safe.'),
  timeoutSeconds: seconds('How long one try may take.'),
}

export const MOST_WRITTEN_ITEMS = 32
const maxItems = or(MOST_WRITTEN_ITEMS, whole('The most children that it may have.', 1, MAX_CHILDREN))

const DOTTED_PATH = '^\\.?[^\\s.[\\]*$]+(?:\\.[^\\s.[\\]*$]+)*$'

const foreach = shape('Makes one child task for each item.', {
  items: {
    ...list('The items: a list, or one placeholder that gives a list.', {}),
    type: ['array', 'string'],
  },
  file: text('A CSV, JSON or YAML file that holds the items. An earlier task may write it.', {
    pattern: '\\S',
  }),
  as: or('item', text(`The variable that holds the item. ${identifierRule}`, { pattern: IDENTIFIER })),
  key: text(
    'A path inside each item, such as name or package.id. A re-run knows a child by the value there.',
    { pattern: DOTTED_PATH },
  ),
  maxItems: whole(
    `The most children that it may have. Default: ${MOST_WRITTEN_ITEMS} if they are written out, else ${MAX_CHILDREN}.`,
    1,
    MAX_CHILDREN,
  ),
})

const matrix = shape(
  'Makes one child task for each combination, read as vars.matrix.AXIS.',
  {
    axes: named('The values of each axis.', list('The values, written out as a list.', {}), {
      minProperties: 1,
      propertyNames: identifierNames,
    }),
    maxItems,
  },
  ['axes'],
)

const loop = shape(
  'Repeats the task while a condition holds.',
  {
    maxIterations: whole('The most iterations. The loop fails if it would need more.', 1, 64),
    while: text('The condition, tested before each iteration. loop.output is the previous output.'),
    initial: or(null, { description: 'What vars.loopPrevious holds in the first iteration.' }),
  },
  ['maxIterations', 'while'],
)

const routeCase = shape(
  'The tasks that run for one value.',
  { equals: { description: 'The value.' }, tasks: texts('The tasks that it selects.', { minItems: 1 }) },
  ['equals', 'tasks'],
)

const route = shape(
  'How a router chooses among the tasks that need it.',
  {
    select: text('One placeholder, whose value is compared with each case.'),
    cases: list('The cases.', routeCase, { minItems: 1 }),
    default: or([], texts('The tasks that run when no case matches.')),
  },
  ['select', 'cases'],
)

const reconcile = shape('A probe that tells whether the change happened, after a failure or a crash.', {
  ...callFields,
  notApplied: { ...values('Expectations that show that the change did not happen.'), minProperties: 1 },
  within: within('How many seconds the change may take to show.'),
})

const outputPath = text('A path inside the output, such as body.token or items.0.key.', {
  pattern: DOTTED_PATH,
})

export const task = shape('One task or step of the workflow.', {
  id: text(`What other tasks and re-runs know it by. ${identifierRule}`, { pattern: IDENTIFIER }),
  name: text('What reports call it. Under foreach or matrix, it may read the item.', { pattern: '\\S' }),
  tags: texts('Words that --tag picks it by.'),
  needs: texts('The tasks that must succeed first.'),
  ...effectFields,
  within: within('Tries a "run" again until it succeeds, for this many seconds.'),
  when: text('The task is skipped unless this condition holds.'),
  ...variableFields,
  failure: choice('What its failure does to the run. Default: stop.', ['stop', 'continue', 'warn']),
  always: flag('Runs once its needs have ended, however they ended.'),
  teardown: flag('Like "always", and it also runs after a cancel.'),
  precondition: flag('It speaks of the time before the changes that follow it, which may make it false.'),
  approval: choice("Asks for approval, whatever the policy's mode.", ['always']),
  scope: choice('Whether its effect dies with the runner or outlasts it.', ['runner', 'external']),
  idempotency: choice('Declares that it is safe to repeat.', ['idempotent', 'keyed']),
  reads: texts('Globs of the files that its process reads. [] is none. Default: all.'),
  produces: texts('Globs of the files that it makes. A re-run puts them back.', { minItems: 1 }),
  secrets: list('The parts of its output that are secrets.', outputPath),
  expect: { description: 'Paths in its output, each with a matcher. It may be a list of such maps.' },
  outputSchema: values('A JSON Schema that its output must fit.'),
  memoryWrites: texts('The working-memory keys that it may write.', { uniqueItems: true, minItems: 1 }),
  reconcile,
  compensate: shape('What undoes this task.', effectFields),
  foreach,
  matrix,
  loop,
  route,
})

export const tasks = list(
  'The tasks. Among those that are ready, the first goes first.',
  { ...ref('task'), type: 'object', required: ['id'] },
  {
    minItems: 1,
  },
)

export const steps = list(
  'In place of "tasks": steps that run in order, and share a cookie jar.',
  ref('task'),
  {
    minItems: 1,
  },
)

export const subworkflow = shape(
  'A group of tasks, used as workflow:NAME.',
  {
    version: text('A semantic version, such as 1.0.0.', {
      pattern: '^(?:0|[1-9]\\d*)(?:\\.(?:0|[1-9]\\d*)){2}(?:-[0-9A-Za-z.-]+)?(?:\\+[0-9A-Za-z.-]+)?$',
    }),
    inputSchema: values('The JSON Schema of its inputs.'),
    outputSchema: values('The JSON Schema of its outputs.'),
    inputs: or({}, values('Default inputs.')),
    outputs: or({}, values('Its output, with placeholders.')),
    tasks,
  },
  ['version', 'inputSchema', 'outputSchema', 'tasks'],
)
