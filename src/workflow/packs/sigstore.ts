import { type Bundle, bundleFromJSON } from '@sigstore/bundle'
import { TrustedRoot } from '@sigstore/protobuf-specs'
import seeds from '@sigstore/tuf/seeds.json' with { type: 'json' }
import { toSignedEntity, toTrustMaterial, Verifier } from '@sigstore/verify'
import { sha256 } from '../../kernel/digest.js'
import { messageOf } from '../../kernel/errors.js'
import { type Json, valueAt } from '../../kernel/json.js'
import { decodeText } from '../../text/files.js'
import type { SignerSyntax } from '../syntax.js'

/** The public instance's `trusted_root.json`, as Sigstore ships it with its own client. */
const publicRoot = Buffer.from(
  seeds['https://tuf-repo-cdn.sigstore.dev'].targets['trusted_root.json'],
  'base64',
)

/**
 * Who signed `content`, checked offline: the certificate, its transparency logs and the signature. The caller
 * compares the signer, since the library would read an identity as an unanchored regular expression.
 */
export function signerOf(
  content: Uint8Array,
  bundleFile: Uint8Array,
  rootFile: Uint8Array = publicRoot,
): SignerSyntax {
  const root = read('the trusted root', rootFile, (json) => toTrustMaterial(TrustedRoot.fromJSON(json)))
  const bundle = read('the bundle', bundleFile, bundleFromJSON)
  const { identity } = new Verifier(root).verify(toSignedEntity(bundle, Buffer.from(content)))
  if (!isAbout(bundle, content)) throw new Error('the attestation is about another file')
  return { identity: identity?.subjectAlternativeName ?? '', issuer: identity?.extensions?.issuer ?? '' }
}

/** An attestation signs a statement, and the library does not look at what that names. */
function isAbout({ content: signed }: Bundle, content: Uint8Array): boolean {
  if (signed.$case === 'messageSignature') return true
  const { payload, payloadType } = signed.dsseEnvelope
  if (payloadType !== 'application/vnd.in-toto+json') return false
  const subjects = read('the attestation', payload, (json) => valueAt(json, ['subject']))
  return (
    Array.isArray(subjects) && subjects.some((one) => valueAt(one, ['digest', 'sha256']) === sha256(content))
  )
}

function read<Value>(noun: string, bytes: Uint8Array, convert: (json: Json) => Value): Value {
  try {
    return convert(JSON.parse(decodeText(bytes)) as Json)
  } catch (cause) {
    throw new Error(`${noun} cannot be read: ${messageOf(cause)}`, { cause })
  }
}
