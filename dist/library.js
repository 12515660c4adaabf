export { AgentctlError, ControlPlane, ExecutionBudget, Task, compileWorkflow, resumeWorkflow, runWorkflow } from './index.js'
