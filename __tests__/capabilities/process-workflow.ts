import { join } from 'node:path'
import { writeFileSync } from 'node:fs'
import { agentctl, folderWith, workflowText } from '../support/bundle.js'

export interface WorkflowOptions {
  folder?: string
  env?: Record<string, string | undefined>
  args?: string[]
}

/** A command that runs a line of JavaScript. */
export const node = (script: string, ...args: unknown[]) => [process.execPath, '-e', script, '--', ...args]

/** Lets every task run whatever the others do, so that one workflow can hold a table of cases. */
export const independent = (tasks: object[]) => tasks.map((task) => ({ failure: 'continue', ...task }))

/** Runs a workflow, then reads what the run recorded of each task. */
export async function runWorkflow(
  spec: object,
  { folder = folderWith(), env, args = [] }: WorkflowOptions = {},
) {
  writeFileSync(join(folder, 'workflow.yaml'), workflowText(spec))
  const run = await agentctl(['run', 'workflow.yaml', ...args], { cwd: folder, env })
  const inspection = await agentctl(['inspect', 'latest'], { cwd: folder })
  if (!inspection.data) throw new Error(`no run was recorded:\n${run.stdout}${run.stderr}`)
  const { tasks, effects } = inspection.data
  return {
    ...run,
    folder,
    inspection,
    tasks: Object.fromEntries(tasks.map((task) => [task.taskId, task])),
    effects: Object.fromEntries(effects.map((effect) => [effect.request.taskId, effect])),
  }
}
