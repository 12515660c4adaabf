export { AgentctlError } from './kernel/errors.js'
