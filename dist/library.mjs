export { AgentctlError, ControlPlane, ExecutionBudget, Task, compileWorkflow, resumeWorkflow, runWorkflow } from './chunks/library.js'
