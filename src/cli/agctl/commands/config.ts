import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { readLayer } from '../../../config/layer.js'
import { type LoadedConfig, majorOf } from '../../../config/load.js'
import { locateConfig } from '../../../config/locate.js'
import { reviewConfig } from '../../../config/review.js'
import { readTextFile } from '../../../config/text-file.js'
import { completeView, maskedView } from '../../../config/view.js'
import { codeOf, messageOf } from '../../../kernel/errors.js'
import type { Json } from '../../../kernel/json.js'
import { configError, OperationError } from '../../../kernel/operation-error.js'
import type { Invocation } from '../command.js'

export async function validate(_: unknown, invocation: Invocation) {
  const loaded = await load(invocation)
  const { errors, warnings } = reviewConfig(loaded)
  const { mocks, major } = loaded.config
  if (mocks?.http && errors.length === 0) {
    const { prepareStubs } = await import('../../../operations/mocks/stubs.js')
    await prepareStubs(mocks.http, major).catch((error: unknown) => {
      errors.push({ path: 'mocks.http.stubs', message: messageOf(error) })
    })
  }
  if (errors.length === 0) return { valid: true, warnings }
  throw configError(errors.map(({ path, message }) => `${path}: ${message}`).join('\n'), {
    detail: { errors, warnings },
    result: { valid: false, errors, warnings },
  })
}

export async function show({ unmask }: { unmask?: boolean }, invocation: Invocation): Promise<Json> {
  const loaded = await load(invocation)
  const config = unmask ? completeView(loaded) : maskedView(completeView(loaded), invocation.secrets)
  return loaded.hasOverlays ? { config, overrides: loaded.overrides } : config
}

export async function init({ output = 'agctl.yaml', force }: { output?: string; force?: boolean }) {
  const { sampleConfig } = await import('../../../config/sample.js')
  const path = resolve(output)
  if (writeNew(path, sampleConfig, { force }))
    return { path, created: true, bytes: Buffer.byteLength(sampleConfig) }
  throw configError(`${path} exists: --force replaces it`, { result: { path, created: false } })
}

export async function migrate({ dryRun }: { dryRun?: boolean }, { search }: Invocation) {
  const { migrated } = await import('../../../config/migration.js')
  const path = locateConfig(search)
  const { value } = readLayer(path)
  const major = majorOf(value.version, path)
  const original = readTextFile(path)
  const { text, rewritten } =
    major === 3 ? { text: original, rewritten: [] } : migrated(original, value, major, path)
  if (major < 3 && !dryRun) {
    // The copy may hold passwords, so it is no more readable than the original.
    if (!writeNew(`${path}.bak`, original, { mode: statSync(path).mode })) {
      throw configError(`${path}.bak exists: move it away first`, { detail: { path: `${path}.bak` } })
    }
    writeNew(path, text, { force: true })
  }
  return {
    path,
    already_current: major === 3,
    from_version: String(major),
    to_version: '3',
    rewritten,
    cli_flags_note:
      major === 1
        ? 'In scripts and workflows, start each Kafka match with ".value | " and each HTTP match with ".body | ".'
        : null,
    formatting_note: major === 3 ? null : 'Comments are kept. Indentation and spacing may change.',
  }
}

async function load(invocation: Invocation): Promise<LoadedConfig> {
  try {
    return await invocation.loadConfig()
  } catch (thrown) {
    const { type, message, details } = OperationError.from(thrown)
    throw new OperationError(type, message, {
      ...details,
      result: { valid: false, errors: [{ message, ...details.detail }] },
    })
  }
}

/** False if the file exists and may not be replaced. */
function writeNew(path: string, text: string, { force, mode }: { force?: boolean; mode?: number }): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text, { flag: force ? 'w' : 'wx', mode })
    return true
  } catch (cause) {
    if (codeOf(cause) === 'EEXIST' && !force && existsSync(path)) return false
    throw configError(`cannot write ${path}: ${messageOf(cause)}`, { detail: { path }, cause })
  }
}
