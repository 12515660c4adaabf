import { createHash, generateKeyPairSync, sign } from 'node:crypto'
import { initializeCA } from '@sigstore/mock/dist/fulcio/index.js'
import { initializeTLog } from '@sigstore/mock/dist/rekor/index.js'

const ISSUER_EXTENSION = '1.3.6.1.4.1.57264.1.1'
const IN_TOTO = 'application/vnd.in-toto+json'

const newKeys = () => generateKeyPairSync('ec', { namedCurve: 'P-256' })
const base64 = (bytes: Uint8Array | string) => Buffer.from(bytes).toString('base64')
const hexDigest = (bytes: Uint8Array | string) => createHash('sha256').update(bytes).digest('hex')
const hexToBase64 = (hex: string) => base64(Buffer.from(hex, 'hex'))

/** Signs timestamps as RFC 6962 section 3.2 lays them out. Those of Sigstore's own double do not parse. */
function createCertificateLog() {
  const keys = newKeys()
  const publicKey = keys.publicKey.export({ format: 'der', type: 'spki' })
  const logID = Buffer.from(hexDigest(publicKey), 'hex')
  const sized = (bytes: Buffer) => [bytes.length >> 8, bytes.length & 255, ...bytes]
  async function log(certificate: ArrayBuffer, issuerId: ArrayBuffer) {
    const der = Buffer.from(certificate)
    const toBeSigned = der.subarray(4, 8 + der.readUInt16BE(6))
    const time = Buffer.alloc(8)
    time.writeBigUInt64BE(BigInt(Date.now()))
    const entry = Buffer.from([0, 0, ...time, 0, 1, ...Buffer.from(issuerId), 0, ...sized(toBeSigned), 0, 0])
    const signature = sign('sha256', entry, keys.privateKey)
    return Uint8Array.from(sized(Buffer.from([0, ...logID, ...time, 0, 0, 4, 3, ...sized(signature)]))).buffer
  }
  return { publicKey, logID, log }
}

/** A private Sigstore: a certificate authority and its two logs. */
export async function createSigstore() {
  const certificateLog = createCertificateLog()
  const authority = await initializeCA(newKeys(), certificateLog)
  const log = await initializeTLog('https://rekor.test', newKeys())
  const validFor = { start: '2020-01-01T00:00:00Z' }
  const describeLog = ({ publicKey }) => ({
    baseUrl: 'https://rekor.test',
    hashAlgorithm: 'SHA2_256',
    publicKey: { rawBytes: base64(publicKey), keyDetails: 'PKIX_ECDSA_P256_SHA_256', validFor },
    logId: { keyId: hexToBase64(hexDigest(publicKey)) },
  })
  const trustedRoot = JSON.stringify({
    mediaType: 'application/vnd.dev.sigstore.trustedroot+json;version=0.1',
    certificateAuthorities: [
      { certChain: { certificates: [{ rawBytes: base64(authority.rootCertificate) }] }, validFor },
    ],
    tlogs: [describeLog(log)],
    ctlogs: [describeLog(certificateLog)],
  })

  async function logged(entry: { kind: string; apiVersion: string; spec: object }) {
    const [{ body, integratedTime, logID, logIndex, verification }] = Object.values<never>(
      await log.log(entry),
    )
    const { inclusionProof: proof, signedEntryTimestamp } = verification
    return {
      ...{ logIndex, integratedTime, canonicalizedBody: body, logId: { keyId: hexToBase64(logID) } },
      kindVersion: { kind: entry.kind, version: entry.apiVersion },
      inclusionPromise: { signedEntryTimestamp },
      inclusionProof: {
        ...proof,
        rootHash: hexToBase64(proof.rootHash),
        checkpoint: { envelope: proof.checkpoint },
      },
    }
  }

  /** A bundle over `text`: a plain signature as `cosign sign-blob` makes, or an attestation that names it. */
  async function bundleFor(
    text: string,
    { identity, issuer },
    form: 'signature' | 'attestation' = 'signature',
  ) {
    const { publicKey, privateKey } = newKeys()
    const certificate = await authority.issueCertificate({
      publicKey: publicKey.export({ format: 'der', type: 'spki' }),
      subjectAltName: identity,
      extensions: [{ oid: ISSUER_EXTENSION, value: issuer, legacy: true }],
    })
    const signed = (message: string) => base64(sign('sha256', Buffer.from(message), privateKey))
    const hashOf = (message: string) => ({ algorithm: 'sha256', value: hexDigest(message) })
    const bundle = async (content: object, kind: string, spec: object) =>
      JSON.stringify({
        mediaType: 'application/vnd.dev.sigstore.bundle.v0.3+json',
        verificationMaterial: {
          certificate: { rawBytes: base64(certificate) },
          tlogEntries: [await logged({ kind, apiVersion: '0.0.1', spec })],
        },
        ...content,
      })
    if (form === 'signature') {
      const signature = signed(text)
      const messageDigest = { algorithm: 'SHA2_256', digest: hexToBase64(hexDigest(text)) }
      const spec = { data: { hash: hashOf(text) }, signature: { content: signature } }
      return bundle({ messageSignature: { messageDigest, signature } }, 'hashedrekord', spec)
    }
    const statement = JSON.stringify({ subject: [{ name: 'pack', digest: { sha256: hexDigest(text) } }] })
    const signature = signed(`DSSEv1 ${IN_TOTO.length} ${IN_TOTO} ${statement.length} ${statement}`)
    const dsseEnvelope = {
      payload: base64(statement),
      payloadType: IN_TOTO,
      signatures: [{ sig: signature }],
    }
    return bundle({ dsseEnvelope }, 'dsse', { payloadHash: hashOf(statement), signatures: [{ signature }] })
  }

  return { trustedRoot, bundleFor }
}
