import { choice, flag, list, or, shape, text } from './fields.js'

export const integrity = text('A digest: sha256: and 64 hex digits.', { pattern: '^sha256:[0-9a-f]{64}$' })

const signer = {
  identity: text("The signer's identity, as its certificate states it."),
  issuer: text('The OIDC issuer that vouched for the signer.'),
}

export const packName = text('A name with a dot, such as acme.release. It becomes the prefix of its items.', {
  pattern: '^[\\w-]+(?:\\.[\\w-]+)+$',
})

export const packSource = shape('Where it comes from: {path}, {git, rev} or {url, integrity}.', {
  path: text("Its manifest, inside this file's folder."),
  git: text("The URL of a git repository: https, or file inside this file's folder."),
  rev: text('A commit, as 40 hex digits.', { pattern: '^[0-9a-fA-F]{40}$' }),
  url: text('The https URL of a tar.gz archive without links.'),
  integrity,
  manifest: text('The manifest inside the repository or archive. Default: agentctl.pack.yaml.'),
})

export const packSignature = shape(
  'A Sigstore signature over the manifest.',
  { bundle: text('The file that holds the Sigstore bundle.'), ...signer },
  ['bundle', 'identity', 'issuer'],
)

export const pack = shape(
  'A pack of actions, agents, tools and sub-workflows.',
  {
    name: packName,
    version: text('The versions that will do, such as ^1.0. A comma means "and", and a bare 1.2 means ^1.2.'),
    source: packSource,
    signature: packSignature,
    path: text('The manifest, in the older form that has no source.'),
    integrity,
  },
  ['name', 'version'],
)

export const packTrust = shape('Which packs may load.', {
  unsigned: or('warn', choice('What to do with a pack that has no signature.', ['warn', 'deny', 'allow'])),
  identities: or(
    [],
    list('The signers that are trusted.', shape('A signer.', signer, ['identity', 'issuer'])),
  ),
  allowUnsignedProcess: or(false, flag('Lets an unsigned pack start processes.')),
  trustedRoot: text("A Sigstore trusted_root.json, in place of the public instance's."),
})
