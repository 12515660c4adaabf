import { posix, resolve } from 'node:path'
import { fileDigestOf } from '../../kernel/digest.js'
import { messageOf } from '../../kernel/errors.js'
import { canonicalJson } from '../../kernel/json.js'
import type { Origin } from '../../kernel/source.js'
import { decodeText, readFileBytes, unreadableMessage } from '../../text/files.js'
import type { Source } from '../catalog.js'
import type { Compilation, LoadOptions } from '../compilation.js'
import { at, type Faults } from '../faults.js'
import type { PackSyntax } from '../syntax.js'
import { type Home, remoteHome, workflowHome } from './home.js'
import type { Lock, LockedPack } from './lock.js'
import { changeOf, FILE_MEBIBYTES, type Manifest, MANIFEST_MEBIBYTES, readManifest } from './manifest.js'
import { innerPath, manifestPathOf, type PackSource, sourceOf } from './source.js'
import { admitSigner, admitUnsigned, isSameSigner, type Trust } from './trust.js'
import { mismatchOf } from './versions.js'

const MOST_PACKS = 64
const MOST_FILE_BYTES = 64 * 2 ** 20

export interface Pack {
  locked: LockedPack
  manifest: Manifest
  file: string
  text: string
  files: NonNullable<Source['listedFiles']>
}

/** One mention of a pack, in the workflow or in another pack. */
interface Mention {
  reference: PackSyntax
  origin: Origin
  home: Home
  /** The packs that lead here. */
  trail: string[]
}

/** Reads and checks every pack that a workflow reaches. Nothing is returned unless all of them pass. */
export class PackResolver {
  private readonly packs = new Map<string, Pack>()
  private readonly faults: Faults
  private fileBytes = 0

  constructor(
    private readonly compilation: Compilation,
    private readonly options: LoadOptions,
    private readonly lock?: Lock,
  ) {
    this.faults = compilation.faults
  }

  async resolve(): Promise<Pack[]> {
    const { spec, origin } = this.compilation
    const home = workflowHome(this.compilation, this.options)
    for (const [i, reference] of spec.packs.entries())
      await this.visit({ reference, origin: at(origin, 'packs', i), home, trail: [] })
    const packs = [...this.packs.values()]
    this.lock?.checkAll(packs.map(({ locked }) => locked))
    return packs
  }

  private async visit(mention: Mention): Promise<Pack> {
    const { reference, origin, home, trail } = mention
    const { name, signature } = reference
    if (trail.includes(name)) {
      const circle = [...trail.slice(trail.indexOf(name)), name].join(' -> ')
      this.faults.fatal('dependency_cycle', origin, `packs depend on each other: ${circle}`)
    }
    const source = sourceOf(reference, origin, this.faults, home.remote)
    const pack = this.packs.get(name) ?? (await this.load(mention, source))
    if (canonicalJson([pack.locked.source, pack.locked.signature]) !== canonicalJson([source, signature]))
      this.refuse(origin, `the pack ${name} is also loaded from another source, or with another signature`)
    const requirement = reference.source ? reference.version : `=${reference.version}`
    const mismatch = mismatchOf(`the pack ${name}`, pack.manifest.version, requirement)
    if (mismatch) this.faults.fatal('unsupported_version', at(origin, 'version'), mismatch)
    return pack
  }

  private async load(mention: Mention, source: PackSource): Promise<Pack> {
    const { reference, origin, trail } = mention
    const { name, signature } = reference
    if (this.packs.size + trail.length >= MOST_PACKS)
      this.refuse(origin, `a workflow may load ${MOST_PACKS} packs`)
    this.lock?.checkSource(name, source, origin)
    const isBeside = 'path' in source || reference.source?.path !== undefined
    const home = isBeside
      ? mention.home
      : await remoteHome(name, source, origin, this.compilation, this.options)
    const path = manifestPathOf(source)
    const file = home.nameOf(path)
    const bytes = await home.read(path, MANIFEST_MEBIBYTES, origin)
    this.lock?.checkContent(name, bytes, origin)
    const change = reference.integrity && changeOf(bytes, reference.integrity)
    if (change) this.refuse(at(origin, 'integrity'), `the pack ${name} has changed: ${change}`)
    const trust = await this.verifySignature(mention, bytes)
    const manifest = readManifest(bytes, file, this.faults)
    if (manifest.name !== name) this.refuse(origin, `${file} is the pack ${manifest.name}, not ${name}`)
    if (!signature) admitUnsigned(manifest, file, origin, this.compilation)
    const files = await this.readFiles(manifest, path, home)

    const dependencies: Record<string, string> = {}
    for (const [other, needed] of Object.entries(manifest.dependencies)) {
      const here = { file, path: ['dependencies', other] }
      const next = { reference: { ...needed, name: other }, origin: here, home, trail: [...trail, name] }
      dependencies[other] = (await this.visit(next)).manifest.version
    }
    const { version, agentctl: compatibility } = manifest
    const integrity = fileDigestOf(bytes)
    const locked = { name, version, source, integrity, compatibility, dependencies, signature, trust }
    const pack = { locked, manifest, file, text: decodeText(bytes), files }
    this.packs.set(name, pack)
    return pack
  }

  /** The bytes that are checked are the ones that are used: nothing is read a second time. */
  private async readFiles(manifest: Manifest, manifestPath: string, home: Home): Promise<Pack['files']> {
    const files = new Map<string, { file: string; bytes: Uint8Array }>()
    for (const [written, integrity] of Object.entries(manifest.files)) {
      const origin = { file: home.nameOf(manifestPath), path: ['files', written] }
      const name = innerPath(written, origin, this.faults)
      const path = posix.join(posix.dirname(manifestPath), name)
      const bytes = await home.read(path, FILE_MEBIBYTES, origin)
      const change = changeOf(bytes, integrity)
      if (change) this.refuse(origin, `${name} of the pack ${manifest.name} has changed: ${change}`)
      if ((this.fileBytes += bytes.length) > MOST_FILE_BYTES)
        this.refuse(origin, `the files of all packs may hold ${MOST_FILE_BYTES / 2 ** 20} MiB`)
      files.set(name, { file: home.nameOf(path), bytes })
    }
    return files
  }

  private async verifySignature(
    { reference, home, ...mention }: Mention,
    content: Uint8Array,
  ): Promise<Trust> {
    const { name, signature } = reference
    if (!signature) return { status: 'unsigned' }
    const origin = at(mention.origin, 'signature')
    admitSigner(signature, origin, this.compilation)
    const bundleOrigin = at(origin, 'bundle')
    const bundle = await home.read(innerPath(signature.bundle, bundleOrigin, this.faults), 1, bundleOrigin)
    const root = this.readTrustedRoot()
    const { signerOf } = await import('./sigstore.js')
    let signer
    try {
      signer = signerOf(content, bundle, root)
    } catch (error) {
      const message = `the signature of the pack ${name} is not valid: ${messageOf(error)}`
      return this.faults.fatal('policy_denied', bundleOrigin, message)
    }
    if (!isSameSigner(signer, signature)) {
      const message = `the pack ${name} has the wrong signer: ${signer.identity} of ${signer.issuer}`
      this.faults.fatal('policy_denied', origin, message)
    }
    return { status: 'sigstore', ...signer, bundle_integrity: fileDigestOf(bundle) }
  }

  private readTrustedRoot(): Uint8Array | undefined {
    const { spec, source, origin } = this.compilation
    const { trustedRoot: name } = spec.packTrust
    if (name === undefined) return undefined
    try {
      return readFileBytes(resolve(source.folder, name), 1)
    } catch (error) {
      const here = at(origin, 'packTrust', 'trustedRoot')
      return this.faults.fatal('missing_reference', here, unreadableMessage(name, error))
    }
  }

  private refuse(origin: Origin, message: string): never {
    return this.faults.fatal('incompatible_state', origin, message)
  }
}
