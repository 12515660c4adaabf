import type { JsonSchema } from '../../kernel/schema.js'
import { choice, flag, list, or, ref, shape, text, texts, VARIABLE_NAME, whole } from './fields.js'

export const secretReference: JsonSchema = {
  ...shape('Where a secret comes from: {env: NAME}, {file: PATH} or {process: {command}}.', {
    env: text('The name of an environment variable, such as NPM_TOKEN.', { pattern: VARIABLE_NAME }),
    file: text('A file under policy.secretFileRoots.'),
    process: shape(
      'A program that prints the secret.',
      {
        command: text('The program. Its name must be in policy.secretProcessAllowlist.'),
        args: or([], list('Its arguments.', { type: 'string', maxLength: 4096 }, { maxItems: 64 })),
        timeoutSeconds: or(5, whole('How long it may take.', 1, 60)),
        outputLimitBytes: or(16_384, whole('How much it may print.', 1, 65_536)),
      },
      ['command'],
    ),
  }),
  minProperties: 1,
  maxProperties: 1,
}

const network = shape('Limits on every connection.', {
  allowedSchemes: or(
    ['https', 'http'],
    list('The URL schemes that may be used.', choice('A scheme.', ['https', 'http']), { minItems: 1 }),
  ),
  allowedPorts: or([], list('The ports that may be used. Empty: any.', whole('A port.', 1, 65_535))),
  allowPrivate: or(false, flag('Lets allowed hosts resolve to private and loopback addresses.')),
  allowProxy: or(false, flag('Honours the proxy variables of the environment.')),
  customCa: ref('secret', 'PEM certificates to trust, as a secret reference.'),
  connectTimeoutSeconds: or(10, whole('How long a name lookup and a connection may take.', 1, 120)),
  maxResponseBytes: or(8_388_608, whole('The largest response that is read.', 1, 67_108_864)),
})

const allowedHost = text('A host name, an IP address or *.suffix, with no scheme, port or path.', {
  pattern: '^(?:(?:\\*\\.)?[^\\s/*:]+|[0-9A-Fa-f.]*(?::[0-9A-Fa-f.]*){2,})$',
})
const ephemeralHost = text('A host or host:port, with no scheme, path or wildcard.', {
  pattern: '^[^\\s/*]+$',
})

export const policy = shape('What the workflow may touch, and what needs approval.', {
  workspaceRoot: or('.', text('The folder that file reads stay inside.')),
  writableRoots: or([], texts('The folders that may be written, relative to workspaceRoot.')),
  environmentAllowlist: or([], texts('The environment variables that declared actions and packs may read.')),
  networkAllowlist: or([], list('The hosts that may be reached.', allowedHost)),
  ephemeralHosts: or([], list('Hosts that live and die with the runner. Grants access.', ephemeralHost)),
  processAllowlist: or([], texts('The programs that declared actions, packs and models may start.')),
  secretFileRoots: or([], texts('The folders that {file: PATH} secrets may come from.')),
  secretProcessAllowlist: or([], texts('The programs that {process: …} secrets may come from.')),
  providers: or([], texts('The providers that may be called. Empty: all.')),
  toolsAllow: or([], texts('The tools and actions that may be used, by policy name. Empty: all.')),
  toolsDeny: or([], texts('The tools and actions that are refused, by policy name.')),
  approval: or(
    'mutations',
    choice('Which effects need approval.', ['never', 'mutations', 'high_risk', 'always']),
  ),
  nonInteractive: or(
    'pause',
    choice('What happens when approval is needed and nobody can be asked.', [
      'pause',
      'deny_approval',
      'fail',
    ]),
  ),
  network: or({}, network),
})
