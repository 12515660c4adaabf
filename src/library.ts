// Every program of the bundle loads this file, so the compiler and the engine stay behind `import()`.
import type * as workflows from './library/workflows.js'

export { AgentctlError, type Diagnostic } from './kernel/errors.js'
export { type Amounts, ExecutionBudget, type Limits } from './library/budget.js'
export { ControlPlane } from './library/control-plane.js'
export type { CapabilityOptions, Handler, Policy } from './library/registry.js'
export { Task, type TaskState } from './library/task.js'
export type { CompileOptions, RunOptions, Workflow, WorkflowResult } from './library/workflows.js'
export type { Manifest } from './report/provenance.js'

const load = () => import('./library/workflows.js')

export const compileWorkflow: typeof workflows.compileWorkflow = async (...args) =>
  (await load()).compileWorkflow(...args)

export const runWorkflow: typeof workflows.runWorkflow = async (...args) =>
  (await load()).runWorkflow(...args)

export const resumeWorkflow: typeof workflows.resumeWorkflow = async (...args) =>
  (await load()).resumeWorkflow(...args)
