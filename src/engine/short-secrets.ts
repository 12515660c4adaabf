import type { NewEvent } from '../kernel/events.js'
import type { Failure } from '../kernel/failure.js'
import { isJsonObject, type Json, type JsonObject, mapValues, valueAt, withValueAt } from '../kernel/json.js'
import { agentCallOf, type Plan, type PlanTask } from '../kernel/plan.js'
import { compensatedIdOf, historyOf, type Run } from '../kernel/run.js'
import { escapeRegExp, isTooShortToSearch, REDACTED, spellingsOf } from '../kernel/secrets.js'
import type { Expression, Template, ValuePath } from '../kernel/template.js'
import { templatesOf } from '../recovery/graph.js'
import { pathsOf } from '../workflow/render.js'
import { compensationOf } from './compensation-task.js'
import {
  type Replace,
  replaceCredentials,
  replaceInTask,
  replaceInVariables,
  replaceLeaves,
} from './credential-fields.js'
import type { Values } from './values.js'

type Node = Template | Expression
type Variables = PlanTask['vars']
type Mask = (value: Json) => Json

/**
 * A search for the password `app` would garble everything. So it is masked in its own field, and in what is
 * recorded about the tasks whose templates read it.
 */
export class ShortSecrets {
  private readonly passedOn = new Map<string, Set<string>>()
  private readonly own: Replace = (credential) => (this.given.has(credential) ? REDACTED : undefined)

  constructor(
    /** The short credentials among the inputs and variables. */
    private readonly given: ReadonlySet<string>,
    private readonly values: Values,
    private readonly run: Run,
  ) {}

  /** The event's values as they may be recorded, or nothing if they cannot hold a short secret. */
  conceal({ kind, task: taskId, values }: NewEvent): NewEvent['values'] {
    if (!values) return undefined
    if (kind === 'plan.adopted')
      return values.plan && this.given.size > 0 ? { plan: this.inPlan(values.plan) } : undefined
    if (kind === 'attempt.started') return { ...values, inputs: replaceCredentials(values.inputs, this.own) }
    if (kind === 'attempt.ended') return { ...values, output: values.output && this.inOutputs(values.output) }

    const task = taskId === undefined ? undefined : this.taskOf(taskId)
    if (!task) return undefined
    const { tools = [] } = this.values.graph.plan.definitions.agents[agentCallOf(task)?.name ?? ''] ?? {}
    const mask = this.maskFor(
      [...templatesOf(task), ...tools.flatMap(({ call }) => call?.input ?? [])],
      task.vars,
    )
    if (mask === unmasked && !('children' in task.work)) return undefined
    if (kind === 'task.ended') {
      const { output, failure } = values
      return {
        ...values,
        output: output && this.inOutput(task, output, mask),
        failure: failure && inFailure(failure, mask),
      }
    }
    const described = mapValues(values as JsonObject, (value, key) =>
      descriptions.has(key) ? mask(value) : value,
    )
    // Later tasks compute on a result, so only the part that repeats the request is masked.
    const url = valueAt(described, ['result', 'url'])
    return url === undefined
      ? described
      : (withValueAt(described, ['result', 'url'], mask(url)) as JsonObject)
  }

  private taskOf(id: string): PlanTask | undefined {
    const { graph } = this.values
    const undone = graph.find(compensatedIdOf(id))
    return graph.find(id) ?? (undone && compensationOf(undone))
  }

  private inPlan(plan: Plan): Plan {
    const { outputs, tasks } = plan
    return {
      ...plan,
      outputs: outputs && { ...outputs, vars: replaceInVariables(outputs.vars, this.own) },
      tasks: tasks.map((task) => replaceInTask(task, this.own)),
    }
  }

  private inOutputs(output: Json): Json {
    const { template, vars = {} } = this.values.graph.plan.outputs ?? {}
    return template ? this.inFields(output, template, vars) : output
  }

  private inFields(output: Json, template: Template, vars: Variables): Json {
    if (!('map' in template) || !isJsonObject(output)) return this.maskFor([template], vars)(output)
    return mapValues(output, (value, key) => this.maskFor([template.map[key] ?? template], vars)(value))
  }

  /** The tasks that the compiler adds only pass values on. */
  private inOutput({ work, vars }: PlanTask, output: Json, mask: Mask): Json {
    if (work.type === 'subworkflow_input') return mask(output)
    if (work.type === 'subworkflow_aggregate') return this.inFields(output, work.outputs, vars)
    if (work.type !== 'aggregate' && work.type !== 'loop_aggregate') return output
    const items = work.children.map((id, index) => {
      const item = valueAt(output, ['items', index]) ?? null
      const { current } = historyOf(this.run, id)
      return current?.withheld ? withValueAt(item, ['output'], current.output ?? null) : item
    })
    return withValueAt(output, ['items'], items)
  }

  private maskFor(nodes: Node[], vars: Variables): Mask {
    const secrets = [...new Set(this.readBy(nodes, vars))]
    if (secrets.length === 0) return unmasked
    const pattern = asWords(secrets, [...nodes, ...Object.values(vars)].flatMap(textsOf))
    return (value) =>
      replaceLeaves(value, (text) => (text.search(pattern) < 0 ? undefined : text.replace(pattern, REDACTED)))
  }

  private readBy(nodes: Node[], vars: Variables): string[] {
    return nodes.flatMap(pathsOf).flatMap((path) => {
      const [root, name = '', field, ...rest] = path
      if (root === 'tasks') return field === 'output' ? this.inOutputOf(name, rest) : []
      const variable = root === 'vars' && Object.hasOwn(vars, name) ? vars[name] : undefined
      const input = root === 'inputs' ? this.values.lookupFor({ id: '', vars })(path) : undefined
      const found = variable ? this.readBy([variable], vars) : []
      const collect: Replace = (credential) => {
        if (this.given.has(credential)) found.push(credential)
        return undefined
      }
      if (variable) replaceInVariables({ [name]: variable }, collect)
      if (input !== undefined) replaceCredentials({ [path.findLast(isName) ?? '']: input }, collect)
      return found
    })
  }

  private inOutputOf(taskId: string, path: ValuePath): string[] {
    const task = this.values.graph.find(taskId)
    if (!task) return []
    const found = task.work.type === 'call' ? [] : [...this.passedOnBy(task, path)]
    for (const secret of task.secrets ?? []) {
      if (!secret.every((key, index) => (path[index] ?? key) === key)) continue
      const value = valueAt(this.values.productOf(taskId)?.output, secret) ?? null
      replaceLeaves(value, (text) => void found.push(text))
    }
    return found.filter(isTooShortToSearch)
  }

  /** Worked out once, since each link of a chain of sub-workflows would otherwise multiply the work. */
  private passedOnBy(task: PlanTask, path: ValuePath): Set<string> {
    const key = JSON.stringify([task.id, path])
    const secrets = this.passedOn.get(key) ?? new Set(this.readThrough(task, path))
    this.passedOn.set(key, secrets)
    return secrets
  }

  private readThrough({ work, vars }: PlanTask, path: ValuePath): string[] {
    if (work.type === 'subworkflow_input') return this.readBy([work.input], vars)
    if (work.type === 'subworkflow_aggregate') {
      const field = 'map' in work.outputs ? work.outputs.map[path[0] ?? ''] : undefined
      return this.readBy([field ?? work.outputs], vars)
    }
    const [list = 'items', index, field = 'output', ...rest] = path
    if (!('children' in work) || list !== 'items' || field !== 'output') return []
    const children = index === undefined ? work.children : [work.children[Number(index)] ?? '']
    return children.flatMap((id) => this.inOutputOf(id, rest))
  }
}

const unmasked: Mask = (value) => value

const descriptions = new Set(['summary', 'input', 'message', 'explanation'])

const isName = (segment: string) => !/^\d+$/.test(segment)

function inFailure(failure: Failure, mask: Mask): Failure {
  const text = (line: string) => mask(line) as string
  return {
    ...failure,
    message: text(failure.message),
    context: failure.context.map(([label, line]) => [label, text(line)]),
    findings: failure.findings.map((finding) => ({
      ...finding,
      message: text(finding.message),
      expected: finding.expected && mask(finding.expected),
      actual: finding.actual && mask(finding.actual),
    })),
  }
}

/** Finds each secret as a word of its own, or joined to what a template writes beside it: `-p${{ … }}`. */
function asWords(secrets: string[], written: string[]): RegExp {
  const joined = (edge: RegExp) => written.flatMap((text) => edge.exec(text)?.[0] ?? [])
  const before = ['^', String.raw`[^\p{L}\p{N}]`, ...joined(/[\p{L}\p{N}]{1,2}$/u)]
  const after = ['$', String.raw`[^\p{L}\p{N}]`, ...joined(/^[\p{L}\p{N}]{1,2}/u)]
  const spellings = secrets.flatMap((secret) => spellingsOf(secret.trim())).map(escapeRegExp)
  return new RegExp(`(?<=${before.join('|')})(?:${spellings.join('|')})(?=${after.join('|')})`, 'gu')
}

function textsOf(node: Node): string[] {
  if ('text' in node) return node.text.filter((part) => typeof part === 'string')
  if ('list' in node) return node.list.flatMap(textsOf)
  return 'map' in node ? Object.values(node.map).flatMap(textsOf) : []
}
