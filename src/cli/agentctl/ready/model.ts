import type { ProviderKind } from '../../../kernel/definitions.js'
import { providerKinds } from '../../../workflow/definitions/provider-kinds.js'
import type { Invocation } from '../invocation.js'

/** The model of a ready workflow. `policy`, `provider` and `name` are YAML values of one line. */
export interface Model {
  /** Grants the provider's host. */
  policy: string
  /** An entry of `providers`. */
  provider: string
  name: string
  /** The variable that holds the key. A server on the runner may need none. */
  keyVariable?: string
}

/** The files of a ready workflow, by path. `action` is what the GitHub workflow's `uses` names. */
export type ReadyFiles = (action: string, model: Model) => Record<string, string>

const DEFAULT_MODEL = 'claude-sonnet-4-6'
const kinds = (Object.keys(providerKinds) as ProviderKind[]).filter((kind) => kind !== 'fake')

export function modelOf(invocation: Invocation): Model {
  const refuse = (message: string) => invocation.refuse(message)
  const written = invocation.text('provider') ?? 'anthropic'
  const kind =
    kinds.find((each) => each === written) ?? refuse(`--provider takes ${kinds.join(', ')}, not "${written}"`)
  const name =
    invocation.text('model') ??
    (kind === 'anthropic' ? DEFAULT_MODEL : refuse(`--provider ${kind} needs --model`))
  const { endpoint: usual, credentialVariable } = providerKinds[kind]
  const given = invocation.text('endpoint')
  const endpoint = given ?? usual ?? refuse(`--provider ${kind} needs --endpoint`)
  if (!/^https?:\/\//.test(endpoint) || !URL.canParse(endpoint))
    refuse('--endpoint takes an http or https URL')

  const { host, hostname } = new URL(endpoint)
  const isOnRunner = ['localhost', '127.0.0.1', '[::1]'].includes(hostname)
  const keyVariable = credentialVariable ?? (isOnRunner ? undefined : 'MODEL_API_KEY')
  const fields = [
    `kind: ${kind}`,
    given && `endpoint: ${scalar(given)}`,
    keyVariable !== credentialVariable && `credential: { env: ${keyVariable ?? ''} }`,
  ]
  return {
    policy: isOnRunner
      ? `{ ephemeralHosts: [${scalar(host)}] }`
      : `{ networkAllowlist: [${scalar(hostname)}] }`,
    provider: `{ ${fields.filter(Boolean).join(', ')} }`,
    name: scalar(name),
    keyVariable,
  }
}

function scalar(text: string): string {
  return /^[a-z]\w*[.-][\w.-]+$/i.test(text) ? text : JSON.stringify(text)
}
