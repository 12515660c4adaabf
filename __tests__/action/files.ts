import { workflowText } from '../support/bundle.js'

/** A checkout whose workflow may reach loopback servers. */
export function filesOf(tasks: object[], spec: object = {}) {
  const policy = { approval: 'never', networkAllowlist: ['127.0.0.1'], network: { allowPrivate: true } }
  return { 'workflow.yaml': workflowText({ policy, tasks, ...spec }) }
}
