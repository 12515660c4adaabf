import { projectWith } from '../cli/project.js'

export const assign = (id, values = {}, more = {}) => ({ id, uses: 'builtin.assign', with: values, ...more })
export const failing = (id, more = {}) => ({ id, uses: 'builtin.assert', with: { that: false }, ...more })

/** A script for Node, which every machine that runs these tests has. */
export const node = (script) => [process.execPath, '-e', script]

/** Runs a workflow, and returns its result with what the history then holds of it. */
export async function outcomeOf(spec, flags = '', files = {}) {
  const project = projectWith(spec, files)
  const result = await project.json(`run w.yaml ${flags}`.trim())
  const record = (await project.json('inspect latest')).data
  const byTask = (field) => Object.fromEntries(record?.tasks.map((task) => [task.taskId, task[field]]) ?? [])
  return {
    ...result,
    project,
    record,
    states: byTask('state'),
    outputs: byTask('output'),
    errors: byTask('error'),
  }
}
