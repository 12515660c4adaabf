// Gives a file's tasks the ids that they have among those of other files.
import { sha256 } from '../../kernel/digest.js'
import { mapValues } from '../../kernel/json.js'
import type { Plan, PlanTask } from '../../kernel/plan.js'
import type { ValuePath } from '../../kernel/template.js'
import { renamer } from '../tasks/rename.js'
import { rewriter } from './rewrite.js'

/**
 * Gives `tests/orders` for `tests/orders.test.yaml`. People type it in answers, so it is one plain word. It
 * depends on the file's own path only, so that it stays the same when other files come and go.
 */
export function prefixOf(file: string): string {
  const stem = file.replace(/\.test\.yaml$/, '')
  const word = stem.replace(/[^\p{L}\p{N}_./-]|^-/gu, '_')
  // `a b` and `a_b` are two files, and so are `a.yaml` and `a.yaml.test.yaml`.
  const isDistinct = word === stem && (stem === file) === /\.ya?ml$/.test(stem)
  return isDistinct ? word : `${word}-${sha256(file).slice(0, 6)}`
}

/** `giverOf` names the task whose output holds `setup.NAME`. */
export function withPrefix(plan: Plan, giverOf: (name: string) => string): Plan {
  const prefix = `${prefixOf(plan.file)}:`
  const id = (written: string) => prefix + written
  const path = (written: ValuePath): ValuePath => {
    const [root, name = '', ...rest] = written
    if (root === 'setup') return ['tasks', giverOf(name), 'output', name, ...rest]
    return root === 'tasks' ? [root, id(name), ...rest] : written
  }
  const { template, templates, call } = rewriter(path)

  const rename = renamer(id, path)
  const task = (each: PlanTask): PlanTask => ({
    ...rename(each),
    file: plan.file,
    ...(each.stamp && { stamp: { parent: id(each.stamp.parent), pattern: id(each.stamp.pattern) } }),
  })

  const { tasks, outputs, definitions } = plan
  const agents = mapValues(definitions.agents, (agent) => ({
    ...agent,
    tools: agent.tools.map((tool) => (tool.call ? { ...tool, call: call(tool.call) } : tool)),
  }))
  return {
    ...plan,
    tasks: tasks.map(task),
    outputs: outputs && { ...outputs, template: template(outputs.template), vars: templates(outputs.vars) },
    definitions: { ...definitions, agents },
  }
}
