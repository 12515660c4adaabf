import type { PlanTask } from '../../kernel/plan.js'
import type { Origin } from '../../kernel/source.js'
import { isNamedAs } from '../../kernel/suite.js'
import type { Compilation } from '../compilation.js'
import type { CompiledAgent } from '../definitions/agents.js'
import { at } from '../faults.js'
import type { TaskSyntax } from '../syntax.js'
import { refuseFailureReads, TemplateParser } from '../templates.js'
import { readsOf, templatesOf } from '../variables.js'
import type { Site } from './call.js'
import { type Draft, idsOf, memoryKeysIn, mentionsIn, needsOf, singleTry } from './draft.js'
import { boundNames, checkBindings, expand } from './expansion.js'
import { compileExpect } from './expect.js'
import { segmentsOf } from './item-keys.js'
import { compileProbe } from './probe.js'
import type { Scope } from './scope.js'
import { compileCompensation, compileWork, outputShapeOf } from './work.js'

/** One written task, as the tasks that it becomes. */
export function compileTask(
  syntax: TaskSyntax,
  origin: Origin,
  scope: Scope,
  compilation: Compilation,
  agents: ReadonlyMap<string, CompiledAgent>,
): Draft[] {
  const { faults, variables } = compilation
  const id = scope.taskId(syntax.id)
  const parser = new TemplateParser(faults, scope.rename)
  const site: Site = { origin, parser, scope, compilation }
  const compiled = compileWork(syntax, site, agents)
  const { work, call, agent, memoryWrites, memoryReads = [] } = compiled
  const needs = needsOf(syntax, origin, scope)
  const { failure = 'stop', always, teardown, timeoutSeconds, approval, idempotency } = syntax
  const retry = syntax.retry ?? agent?.retry ?? singleTry
  const task: PlanTask = { id, origin, work, needs: idsOf(needs, scope), vars: {}, failure, retry }

  if (syntax.when !== undefined) task.when = parser.condition(syntax.when, at(origin, 'when'))
  if (syntax.loop)
    task.when = parser.condition(syntax.loop.while, at(origin, 'loop', 'while'), { inLoop: true })
  if (always || teardown) task.always = true
  if (teardown) task.teardown = true
  if (teardown && always === false)
    faults.invalid(
      at(origin, 'always'),
      'a teardown always runs, so "always" cannot be false',
      'remove "always"',
    )
  if (syntax.precondition) task.precondition = true
  if (timeoutSeconds) task.timeoutSeconds = timeoutSeconds
  if (approval) task.approval = approval
  if (syntax.scope) task.scope = syntax.scope
  if (idempotency) task.idempotency = idempotency
  if (memoryWrites) task.memoryWrites = memoryWrites
  if (syntax.reads) task.reads = parser.value(syntax.reads, at(origin, 'reads'))
  if (syntax.produces) task.produces = parser.value(syntax.produces, at(origin, 'produces'))
  if (syntax.secrets) task.secrets = syntax.secrets.map(segmentsOf)
  const expect = compileExpect(syntax, site, outputShapeOf(compiled, compilation))
  if (expect) task.expect = expect
  if (syntax.outputSchema) compilation.userSchemas.set(syntax.outputSchema, at(origin, 'outputSchema'))
  const outputSchema = syntax.outputSchema ?? agent?.definition.structuredOutput
  if (outputSchema) task.outputSchema = outputSchema
  if (syntax.reconcile)
    task.reconcile = compileProbe(syntax.reconcile, { ...site, origin: at(origin, 'reconcile') }, call)

  // A compensation is rendered when the run has ended, so it may read any task.
  const later = new TemplateParser(faults, scope.rename)
  if (syntax.compensate) {
    const laterSite = { ...site, origin: at(origin, 'compensate'), parser: later }
    task.compensate = compileCompensation(syntax.compensate, laterSite, call)
  }

  const written = variables.layer(`task:${id}`, syntax, origin, scope.source, scope.rename)
  const own = agent ? new Map([...agent.variables, ...written]) : written
  const varReads = [...parser.reads, ...later.reads]
  checkBindings(syntax, varReads, own, site)
  // When an expansion is at fault, nothing is known of the variables that it would have set.
  const unsure = ['foreach', 'matrix', 'loop'].some((key) => faults.isLost(at(origin, key)))
  const selected = variables.select(unsure ? [] : varReads, own, boundNames(syntax))
  variables.noteTask(id, own)
  task.vars = templatesOf(selected)

  const reads = [...parser.reads, ...readsOf(selected)]
  const followsFailures = task.always === true || isNamedAs('teardown', origin.file)
  refuseFailureReads(followsFailures ? later.reads : [...reads, ...later.reads], faults)
  compilation.environment?.note([...reads, ...later.reads], compilation)
  const mentions = [...needs, ...mentionsIn(reads), ...mentionsIn(later.reads, 'name')]
  const draft = { task, mentions, memoryReads: [...memoryReads, ...memoryKeysIn(reads)] }
  return expand(draft, syntax, site, [], own)
}
