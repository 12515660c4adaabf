// A process extension. It is started twice: once to say what it is, and once to do the work.
import { json } from 'node:stream/consumers'

const protocolVersion = 'agentctl.dev/process-extension/v1'
const parts = ['major', 'minor', 'patch']

function handshake() {
  return {
    name: 'next-version',
    capabilities: [],
    inputSchema: {
      type: 'object',
      additionalProperties: false,
      required: ['version', 'part'],
      properties: {
        version: { type: 'string', pattern: '^\\d+\\.\\d+\\.\\d+$' },
        part: { enum: parts },
      },
    },
    outputSchema: { type: 'object', required: ['version'], properties: { version: { type: 'string' } } },
  }
}

function invoke({ effectId, input }) {
  const raised = parts.indexOf(input.part)
  const numbers = input.version.split('.').map(Number)
  numbers[raised] += 1
  return { effectId, output: { version: numbers.fill(0, raised + 1).join('.') } }
}

const reply = process.argv.at(-1) === '--agentctl-handshake' ? handshake() : invoke(await json(process.stdin))
console.log(JSON.stringify({ protocolVersion, ...reply }))
