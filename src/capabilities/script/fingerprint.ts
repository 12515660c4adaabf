// What tells a changed script from the same one, without letting anyone test a guess at a secret in it.
import { digestOf } from '../../kernel/digest.js'
import type { JsonObject } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'
import { settingsOf } from '../process/known/settings.js'
import type { Script } from './script.js'

/** Three numbers exactly, since four are an address. */
const version = /(?<![\d.])\d{1,4}\.\d{1,4}\.\d{1,6}(?:-(?:alpha|beta|rc|next|canary)\.\d+)?(?!\.?\d)/g
const onOrOff = /^(?:true|false|[01]?)$/i

/** Returns the recorded input for a nonce, which is never published. Without one, only versions and switches count. */
export function fingerprintOf({ words, env }: Script, secrets: Secrets): (nonce?: string) => JsonObject {
  const masked = words.map((word) => secrets.redactText(word))
  const named = [...words.join(' ').matchAll(/\$\{?(\w+)/g)]
    .map(([, name = '']) => env[name] ?? '')
    .filter((value) => !/[/\\]/.test(value) && !secrets.occurIn(value))
  // Those that come as digests may be secrets, and a rotated secret must raise no question.
  const settings = Object.entries(settingsOf(words, env))
    .filter(([, value]) => !value.startsWith('sha256:'))
    .map(([name, value]) => [name, secrets.redactText(value)] as const)
    .sort(([left], [right]) => (left < right ? -1 : 1))
  return (nonce) => ({
    versions: [...masked, ...named].join(' ').match(version) ?? [],
    switches: Object.fromEntries(settings.filter(([, value]) => onOrOff.test(value))),
    ...(nonce !== undefined && { fingerprint: digestOf([nonce, masked, settings]) }),
  })
}
