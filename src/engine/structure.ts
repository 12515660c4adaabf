import { TaskError } from '../kernel/failure.js'
import { type Json, jsonEqual, type JsonObject, valueAt } from '../kernel/json.js'
import { isPattern } from '../kernel/lists.js'
import type { Plan, Work } from '../kernel/plan.js'
import type { Lookup } from '../kernel/template.js'
import { fitBooleans } from '../workflow/booleans.js'
import { holds, render } from '../workflow/render.js'
import type { Values } from './values.js'

/** The output of a task that the compiler made, or of a router. None of them has an effect. */
export function computeStructure(
  work: Exclude<Work, { type: 'call' | 'list' }>,
  values: Values,
  lookup: Lookup,
  plan: Plan,
): Json {
  switch (work.type) {
    case 'router': {
      const selected = render(work.select, lookup)
      const match = work.cases.find(({ equals }) => jsonEqual(equals, selected))
      return { selected, matched: match !== undefined, destinations: match?.tasks ?? work.default }
    }
    case 'aggregate':
      return {
        items: itemsOf(
          work.children.filter((id) => !isStandIn(values, id)),
          values,
        ),
      }
    case 'loop_aggregate': {
      const items = itemsOf(work.children, values)
      if (items.at(-1)?.state === 'succeeded' && holds(work.condition.expression, lookup)) {
        throw new TaskError(
          'error',
          `${work.condition.source} still holds after ${items.length} iterations`,
          {
            hint: 'Raise loop.maxIterations.',
          },
        )
      }
      return { iterations: items.filter(({ state }) => state !== 'skipped').length, items }
    }
    case 'subworkflow_input': {
      const defaults = valueAt(plan.subworkflowDefaults, [work.name])
      const fitted = fitBooleans(defaults, render(work.input, lookup) as JsonObject, 'inputs')
      if (fitted.misfits.length === 0) return fitted.values
      throw new TaskError('error', fitted.misfits.map(({ message }) => message).join('; '))
    }
    case 'subworkflow_aggregate':
    case 'file_boundary':
      return render(work.outputs, lookup)
    case 'file_fault':
      return null
  }
}

function itemsOf(children: string[], values: Values) {
  return children.map((taskId, index) => {
    const { state, error } = values.stateOf(taskId)
    const { output, failedOutput } = values.productOf(taskId) ?? {}
    return { index, taskId, state, output: output ?? failedOutput ?? null, error }
  })
}

/** The pattern of a list that was never read is no child. */
function isStandIn({ graph }: Values, taskId: string): boolean {
  const task = graph.find(taskId)
  return task !== undefined && isPattern(task)
}
