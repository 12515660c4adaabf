import { type Form, formNames, inChunks } from './values.js'
import type { Stage } from './stage.js'

/** What a route is given: a secret for each form that it will be echoed in. */
export interface Planting {
  stage: Stage
  id: string
  values: Record<Form, string>
  /** A name that says "credential", such as `access_token`. */
  name: string
  /** Where the values must arrive, as a JSON object by form. */
  takePath: string
  /** Whether the secrets are first seen by a task that fails. */
  fails: boolean
}

export interface Route {
  /** Adds tasks that bring the values into the run. The last one, named `id`, sends them to `takePath`. */
  plant(planting: Planting): unknown
  /** Only their shape says that they are secrets. */
  isShaped?: true
  /** Nothing says that they are secrets, so they are hidden only where the runner does not mask. */
  isNeutral?: true
}

const byForm = <Value>(make: (form: Form, index: number) => Value) =>
  Object.fromEntries(formNames.map((form, index) => [form, make(form, index)]))
const named = ({ values, name }: Planting) => byForm((form) => ({ [name]: values[form] }))

function send({ stage, id, takePath }: Planting, valueOf: (form: Form, index: number) => unknown, more = {}) {
  const request = { method: 'POST', url: stage.url(takePath), body: byForm(valueOf) }
  stage.add(id, { uses: 'http.request', with: request, ...more })
}

/** Adds the task that gets the values, after one like it that fails, and sends on what `pathOf` finds in its output. */
function relay(
  planting: Planting,
  task: object,
  failing: object,
  pathOf: (form: Form, index: number) => string,
) {
  const { stage, id, fails } = planting
  if (fails) stage.add(`${id}-fails`, { ...task, ...failing })
  stage.add(`${id}-gets`, task)
  send(planting, (form, index) => `\${{ tasks.${id}-gets.output.${pathOf(form, index)} }}`, {
    needs: [`${id}-gets`],
  })
}

function respond(planting: Planting, body: object, pathOf: (form: Form) => string) {
  const url = planting.stage.serve(`source/${planting.id}`, body)
  const failing = { with: { url, status: 201, contains: { role: 'admin' } } }
  relay(planting, { uses: 'http.request', with: { url } }, failing, (form) => `body.${pathOf(form)}`)
}

function print(planting: Planting, json: object, pathOf: (form: Form) => string, more = {}) {
  const url = planting.stage.trickle(`source/${planting.id}`, () => inChunks(JSON.stringify(json, null, 2)))
  const failing = { run: ['sh', '-c', `curl -sSN ${url}; exit 1`] }
  relay(planting, { run: ['curl', '-sSN', url], ...more }, failing, (form) => `json.${pathOf(form)}`)
}

function setVariable({ stage, id, values }: Planting, form: Form, ending: string): string {
  const variable = `${id}_${form}_${ending}`.replaceAll('-', '_').toUpperCase()
  stage.env[variable] = values[form]
  return variable
}

function configure(planting: Planting, ending: string) {
  const { stage, id, takePath } = planting
  const body = byForm((form) => `\${${setVariable(planting, form, ending)}}`)
  stage.templates[id] = { method: 'POST', service: 'shop', path: `/${takePath}`, body }
  stage.add(id, { uses: 'http.call', with: { template: id } })
}

const structuredOutput = {
  type: 'object',
  properties: byForm(() => ({ type: 'string' })),
  required: formNames,
  additionalProperties: false,
}

function ask(planting: Planting, uses: string) {
  relay({ ...planting, fails: false }, { uses, with: { prompt: 'Go.' } }, {}, (form) => form)
}

export const routes: Record<string, Route> = {
  reference: {
    plant: (planting) => send(planting, (form) => ({ env: setVariable(planting, form, 'value') })),
  },
  'file-reference': {
    plant: (planting) =>
      send(planting, (form) => {
        planting.stage.files[`${form}.txt`] = planting.values[form]
        return { file: `${form}.txt` }
      }),
  },
  variable: {
    plant(planting) {
      planting.stage.vars.accounts = named(planting)
      send(planting, (form) => `\${{ vars.accounts.${form}.${planting.name} }}`)
    },
  },
  'neutral-variable': {
    isNeutral: true,
    plant: (planting) => send(planting, (form) => `\${{ env.${setVariable(planting, form, 'value')} }}`),
  },
  config: { plant: (planting) => configure(planting, 'token') },
  'neutral-config': { isNeutral: true, plant: (planting) => configure(planting, 'value') },
  input: {
    plant(planting) {
      planting.stage.inputs.accounts = named(planting)
      send(planting, (form) => `\${{ inputs.accounts.${form}.${planting.name} }}`)
    },
  },
  'shaped-input': {
    isShaped: true,
    plant(planting) {
      planting.stage.inputs.targets = planting.values
      send(planting, (form) => `\${{ inputs.targets.${form} }}`)
    },
  },
  'neutral-input': {
    isNeutral: true,
    plant(planting) {
      planting.stage.inputs.settings = planting.values
      send(planting, (form) => `\${{ inputs.settings.${form} }}`)
    },
  },
  response: { plant: (planting) => respond(planting, named(planting), (form) => `${form}.${planting.name}`) },
  'shaped-response': {
    isShaped: true,
    plant: (planting) => respond(planting, planting.values, (form) => form),
  },
  row: {
    plant(planting) {
      const { stage, id, name, values } = planting
      const rows = formNames.map((form) => ({ form, [name]: values[form] }))
      const query = stage.table(id, rows)
      const failing = { uses: 'db.assert', with: { ...query, expectRows: 1 } }
      relay(planting, { uses: 'db.query', with: query }, failing, (_, index) => `rows.${index}.${name}`)
    },
  },
  message: {
    async plant(planting) {
      const read = await planting.stage.topic(named(planting))
      const expectation = { topic: read.topic, fromBeginning: true, contains: { role: 'admin' }, within: 0.3 }
      const failing = { uses: 'kafka.assert', with: expectation }
      const pathOf = (form: Form) => `messages.0.value.${form}.${planting.name}`
      relay(planting, { uses: 'kafka.consume', with: read }, failing, pathOf)
    },
  },
  process: { plant: (planting) => print(planting, named(planting), (form) => `${form}.${planting.name}`) },
  'shaped-process': { isShaped: true, plant: (planting) => print(planting, planting.values, (form) => form) },
  'declared-process': {
    plant(planting) {
      const secrets = formNames.map((form) => `json.${form}`)
      print(planting, planting.values, (form) => form, { secrets })
    },
  },
  'add-mask': {
    plant({ stage, id, values, takePath }) {
      const commands = Object.values(values).map((value) => `::add-mask::${value}\n`)
      const script = [
        `curl -sSN ${stage.trickle(`masks/${id}`, () => commands.flatMap(inChunks))}`,
        `curl -sS ${stage.serve(`source/${id}`, values)} | curl -sS --data-binary @- ${stage.url(takePath)}`,
      ]
      stage.add(id, { run: ['sh', '-c', script.join('\n')] })
    },
  },
  'model-text': {
    isShaped: true,
    plant(planting) {
      const { stage, id, values } = planting
      const reply = () => ({ text: JSON.stringify(values) })
      ask(planting, stage.agent(id, reply, { structuredOutput }))
    },
  },
  'tool-result': {
    plant(planting) {
      const { stage, id, values } = planting
      stage.serve(`source/${id}`, named(planting))
      // The model says the values under neutral keys, and only once the tool has answered.
      const reply = ({ results }) =>
        results[0]?.text.includes(planting.name)
          ? { text: JSON.stringify(values) }
          : { calls: [{ name: 'look', input: { path: `/source/${id}` } }] }
      ask(planting, stage.agent(id, reply, { structuredOutput, tools: ['look'] }))
    },
  },
}
