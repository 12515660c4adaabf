// Tries a real model provider with the built command: a tool call and structured output, plain and streamed.
// It sends at most eight small requests, which the provider bills.
import { randomUUID } from 'node:crypto'
import { agentctl, folderWith, removeFolders, workflowText } from '../__tests__/support/bundle.js'
import { providerKinds } from '../src/workflow/definitions/provider-kinds.js'

const [kind, model, givenEndpoint] = process.argv.slice(2)
const endpoint = givenEndpoint ?? providerKinds[kind]?.endpoint
if (!model || !Object.hasOwn(providerKinds, kind) || !URL.canParse(endpoint)) {
  console.error('usage: npm run try-provider -- KIND MODEL [ENDPOINT]')
  console.error("The key comes from MODEL_API_KEY, or else from the kind's usual variable.")
  process.exit(2)
}

const credential = process.env.MODEL_API_KEY ? { env: 'MODEL_API_KEY' } : undefined
const networkAllowlist = [new URL(endpoint).hostname.replace(/^\[|\]$/g, '')]

/** The word is only in the file, so an answer that holds it has been through the tool. */
async function tryOnce(stream: boolean): Promise<boolean> {
  const word = randomUUID()
  const reader = {
    ...{ provider: 'live', model, stream, tools: ['builtin.read'], maxTurns: 4 },
    instructions: 'Read the file that the user names, and answer with the word in it.',
    structuredOutput: {
      ...{ type: 'object', additionalProperties: false, required: ['word'] },
      properties: { word: { type: 'string' } },
    },
  }
  const spec = {
    policy: { networkAllowlist, network: { allowPrivate: true, allowProxy: true } },
    providers: { live: { kind, endpoint, credential } },
    agents: { reader },
    tasks: [{ id: 'read', uses: 'agent:reader', with: { prompt: 'word.txt' } }],
  }
  const options = { cwd: folderWith({ 'try.yaml': workflowText(spec), 'word.txt': word }), env: process.env }
  const { data, error } = await agentctl(['run', 'try.yaml'], options)
  const fault =
    error?.message ?? (data.output.read.word === word ? undefined : 'the answer is not the word in the file')
  const usage = fault ? undefined : (await agentctl(['inspect', 'latest'], options)).data.budget.usage
  const outcome = fault
    ? `FAILED: ${fault}`
    : `ok: ${usage.providerRequests} requests, ${usage.inputTokens} tokens in, ${usage.outputTokens} out`
  console.log(`${kind} ${model}, ${stream ? 'streamed' : 'plain'}: ${outcome}`)
  return !fault
}

try {
  process.exitCode = (await tryOnce(false)) && (await tryOnce(true)) ? 0 : 1
} finally {
  removeFolders()
}
