import { sha256 } from '../../kernel/digest.js'
import type { JsonObject } from '../../kernel/json.js'
import type { PlanTask, Work } from '../../kernel/plan.js'
import type { Origin } from '../../kernel/source.js'
import type { Item } from '../catalog.js'
import type { Compilation } from '../compilation.js'
import type { CompiledAgent } from '../definitions/agents.js'
import { at } from '../faults.js'
import { useOutputNames } from '../graph/output-names.js'
import type { StepSyntax, SubworkflowSyntax, TaskListSyntax, TaskSyntax } from '../syntax.js'
import { fieldsOf, mapOf, type Read, TemplateParser } from '../templates.js'
import { readsOf, templatesOf } from '../variables.js'
import { checkKeys } from './arguments.js'
import { formOf } from './call.js'
import {
  type Draft,
  idsOf,
  memoryKeysIn,
  type Mention,
  mentionsIn,
  needsOf,
  noWork,
  plainTask,
  refuseOversize,
} from './draft.js'
import { boundNames, checkBindings, expand } from './expansion.js'
import { compileExpect } from './expect.js'
import { label } from './labels.js'
import { allowOnly } from './rules.js'
import { innerScope, rootScope, type Scope } from './scope.js'
import { StepOrder, withIds } from './steps.js'
import { checkGivenInputs, untypedDefaults } from './subworkflow-inputs.js'
import { compileTask } from './task.js'

const MAX_NESTING = 32
const INVOKES = 'workflow:'

/** Turns written tasks into one flat list, with each use of a sub-workflow spelt out. */
export class TaskList {
  readonly drafts: Draft[] = []
  readonly subworkflowDefaults = new Map<string, JsonObject>()
  /** A task was too broken to read, so a name that is not found may be its name. */
  hasGaps = false
  /** Duplicates count towards the limit too, since each can spell out sub-workflows without end. */
  private droppedCount = 0

  constructor(
    private readonly compilation: Compilation,
    private readonly agents: ReadonlyMap<string, CompiledAgent>,
    private readonly invoked = new Set<string>(),
  ) {}

  addSteps(steps: (StepSyntax | null)[], listOrigin: Origin, scope: Scope): void {
    this.add(withIds(steps), listOrigin, scope, new StepOrder(steps, this.compilation.faults))
  }

  add(tasks: TaskListSyntax, listOrigin: Origin, scope: Scope, order?: StepOrder): void {
    const { compilation } = this
    const ids = new Set<string>()
    for (const [i, syntax] of tasks.entries()) {
      if (!syntax) {
        this.hasGaps = true
        continue
      }
      const origin = at(listOrigin, i)
      if (ids.has(syntax.id)) {
        compilation.faults.error(
          'duplicate_task',
          at(origin, 'id'),
          `an earlier task already has the id "${syntax.id}"`,
        )
      }
      const count = this.drafts.length
      if (syntax.uses?.startsWith(INVOKES)) this.addInvocation(syntax, origin, scope)
      else
        for (const draft of compileTask(syntax, origin, scope, compilation, this.agents))
          this.drafts.push(draft)
      label(this.drafts.slice(count), syntax, origin, compilation.faults)
      if (ids.has(syntax.id)) this.droppedCount += this.drafts.splice(count).length
      else order?.place(syntax, i, origin, this.drafts.slice(count))
      ids.add(syntax.id)
      refuseOversize(this.drafts.length + this.droppedCount, origin, compilation.faults)
    }
  }

  /** A sub-workflow that nothing uses still has its faults reported, except in what it needs from outside. */
  checkUnused(): void {
    const { catalog, variables } = this.compilation
    const scratch = new TaskList(
      { ...this.compilation, variables: variables.forUnused(), environment: undefined },
      this.agents,
      this.invoked,
    )
    for (const item of catalog.items.subworkflows.values()) {
      if (this.invoked.has(item.name)) continue
      scratch.addBody(item, plainTask(item.name, item.origin, noWork, [], 'stop'), '', rootScope(item.source))
    }
  }

  private addInvocation(syntax: TaskSyntax, origin: Origin, scope: Scope): void {
    const { compilation } = this
    const { faults } = compilation
    const parser = new TemplateParser(faults, scope.rename)
    const site = { origin, parser, scope, compilation }
    formOf(syntax, site)
    allowOnly(
      syntax,
      ['expect', 'with', 'when', 'foreach'],
      'a task that uses a sub-workflow',
      origin,
      faults,
    )
    if (syntax.failure === 'warn' && syntax.expect === undefined) {
      faults.invalid(
        at(origin, 'failure'),
        'a sub-workflow cannot be "failure: warn"',
        'set it on the tasks inside',
      )
    }
    const needs = needsOf(syntax, origin, scope)
    const own = parser.value(syntax.with ?? {}, at(origin, 'with'))
    const when = syntax.when === undefined ? undefined : parser.condition(syntax.when, at(origin, 'when'))
    checkBindings(syntax, [], new Map(), site)
    // When the list is at fault, any variable may be its item.
    const bound = faults.isLost(at(origin, 'foreach'))
      ? parser.reads.flatMap(({ path: [root, name = ''] }) => (root === 'vars' ? name : []))
      : boundNames(syntax)
    const invocation = plainTask(
      scope.taskId(syntax.id),
      origin,
      noWork,
      idsOf(needs, scope),
      syntax.failure ?? 'stop',
    )
    const item = this.findSubworkflow(syntax, at(origin, 'uses'), scope)
    if (!item) return this.push(invocation, parser, needs, bound)

    const { name, syntax: definition } = item
    const { version, inputSchema } = definition
    const given = Object.keys(syntax.with ?? {})
    checkKeys(inputSchema, given, at(origin, 'with'), faults)
    const defaults = Object.fromEntries(
      Object.entries(definition.inputs).filter(([key]) => !given.includes(key)),
    )
    const defaultInput = parser.withoutRenaming().value(defaults, at(item.origin, 'inputs'))
    const input = mapOf({ ...fieldsOf(defaultInput), ...fieldsOf(own) })
    const id = `${invocation.id}--inputs-${sha256(`${name}@${version}`).slice(0, 8)}`
    const work: Work = { type: 'subworkflow_input', name, version, input }
    const start = this.drafts.length
    this.push(
      { ...invocation, id, work, outputSchema: inputSchema, ...(when && { when }) },
      parser,
      needs,
      bound,
    )
    // It judges the outputs, but is written in the caller's scope.
    const judging = new TemplateParser(faults, scope.rename)
    const shape = { fields: Object.keys(definition.outputs) }
    const expect = compileExpect(syntax, { ...site, parser: judging }, shape)
    this.addBody(item, { ...invocation, ...(expect && { expect }) }, id, scope, judging.reads, bound)
    const inner = this.drafts.splice(start)
    if (when) for (const { task } of inner.slice(1)) task.entry ??= id
    if (syntax.foreach) this.useInnerOutputNames(inner)
    const parent = inner.pop()
    for (const draft of parent ? expand(parent, syntax, site, inner) : []) this.drafts.push(draft)
    checkGivenInputs(
      definition,
      own,
      compilation.variables.namesReadIn(`tasks.${id}`),
      at(origin, 'with'),
      faults,
    )
    const untyped = untypedDefaults(definition)
    if (Object.keys(untyped).length > 0) this.subworkflowDefaults.set(name, untyped)
  }

  /** Each item gets a copy of the paths to the tasks inside, so those must be final by then. */
  private useInnerOutputNames(inner: Draft[]): void {
    const tasks = new Map(inner.map(({ task }) => [task.id, task]))
    for (const { path } of inner.flatMap(({ mentions }) => mentions))
      if (path) useOutputNames(path, tasks, this.compilation.kinds)
  }

  private findSubworkflow(
    syntax: TaskSyntax,
    usedAt: Origin,
    scope: Scope,
  ): Item<SubworkflowSyntax> | undefined {
    const { catalog, faults } = this.compilation
    const name = scope.source.prefix + (syntax.uses ?? '').slice(INVOKES.length)
    if (scope.callers.includes(name)) {
      const circle = [...scope.callers.slice(scope.callers.indexOf(name)), name].join(' → ')
      faults.error('dependency_cycle', usedAt, `a sub-workflow uses itself: ${circle}`)
    } else if (scope.callers.length >= MAX_NESTING) {
      faults.fatal('schema_violation', usedAt, `sub-workflows may nest ${MAX_NESTING} levels deep`)
    } else return catalog.find('subworkflows', name, usedAt)
    return undefined
  }

  private addBody(
    item: Item<SubworkflowSyntax>,
    invocation: PlanTask,
    inputTaskId: string,
    outer: Scope,
    expectReads: Read[] = [],
    bound?: string[],
  ): void {
    const { name, syntax, origin, source } = item
    this.invoked.add(name)
    const localIds = new Set(syntax.tasks.flatMap((task) => (task ? [task.id] : [])))
    const scope = innerScope(outer, { id: invocation.id, name, inputTaskId, localIds, source })
    this.add(syntax.tasks, at(origin, 'tasks'), scope)

    const parser = new TemplateParser(this.compilation.faults, scope.rename, expectReads)
    const outputs = parser.value(syntax.outputs, at(origin, 'outputs'))
    const children = [...localIds].map(scope.taskId)
    const work: Work = { type: 'subworkflow_aggregate', name, version: syntax.version, children, outputs }
    this.push(
      { ...invocation, work, needs: [inputTaskId, ...children], outputSchema: syntax.outputSchema },
      parser,
      [],
      bound,
    )
  }

  private push(task: PlanTask, parser: TemplateParser, needs: Mention[], bound: string[] = []): void {
    const selected = this.compilation.variables.select(parser.reads, undefined, bound)
    const reads = [...parser.reads, ...readsOf(selected)]
    this.compilation.environment?.note(reads, this.compilation)
    this.drafts.push({
      task: { ...task, vars: templatesOf(selected) },
      mentions: [...needs, ...mentionsIn(reads)],
      memoryReads: memoryKeysIn(reads),
    })
  }
}
