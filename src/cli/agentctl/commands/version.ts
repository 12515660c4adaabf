import { version } from '../../../kernel/version.js'
import type { Handler } from '../command.js'

export const printVersion: Handler = () => ({
  kind: 'Version',
  data: { version, node: process.versions.node, machineOutput: 'agentctl.dev/cli/v1' },
  text: `agentctl ${version}`,
})
