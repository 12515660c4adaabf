import { realpathSync } from 'node:fs'
import { posix, resolve } from 'node:path'
import { AgentctlError } from '../kernel/errors.js'
import { isInside } from '../kernel/is-inside.js'
import { isJsonObject, type Json, type JsonObject } from '../kernel/json.js'
import type { Origin } from '../kernel/source.js'
import { assertSize, decodeText, displayPath, readTextFile, unreadableMessage } from '../text/files.js'
import { parseYaml } from '../yaml/document.js'
import type { Source } from './catalog.js'
import { at, type Faults } from './faults.js'
import { slipIn } from './inputs.js'

const MAX_FILES = 256
const MAX_TOTAL_BYTES = 16 * 1024 * 1024
const includeKeys = ['varsFiles', 'include', 'includes']

/** The variable, instruction and schema files of a workflow. Without a `source`, a file is one that the caller named. */
export class SideFiles {
  /** What the declared files hold, by the name that they are declared with, for the workflow's digest. */
  readonly captured = new Map<string, Json>()
  private readonly texts = new Map<string, string>()
  private totalBytes = 0

  constructor(
    private readonly workingDirectory: string,
    private readonly faults: Faults,
  ) {}

  instructions(name: string, usedAt: Origin, source: Source): string | undefined {
    const text = this.read(name, usedAt, source)?.text
    if (text !== undefined) this.captured.set(`instructions ${source.prefix} ${name}`, text)
    return text
  }

  variables(
    name: string,
    usedAt: Origin,
    source?: Source,
  ): { values: JsonObject; origin: Origin } | undefined {
    const read = this.read(name, usedAt, source)
    const values = read && this.parse(read.file, read.text)
    if (!read || values === undefined) return undefined
    const origin = { file: read.file, path: [] }
    if (!isJsonObject(values)) {
      this.faults.invalid(origin, 'a variable file must be a map of names to values')
      return undefined
    }
    const slip = slipIn(values)
    if (slip) this.faults.invalid(origin, slip)
    for (const key of includeKeys.filter((key) => Object.hasOwn(values, key))) {
      this.faults.invalid(
        at(origin, key),
        'a variable file cannot include others',
        'list each one in varsFiles',
      )
    }
    if (source) this.captured.set(`variables ${source.prefix} ${name}`, values)
    return { values, origin }
  }

  /** The workflow's own files start at the working directory, and a pack's in the pack. */
  schema(name: string, usedAt: Origin, source: Source): { value: Json; origin: Origin } | undefined {
    const read = this.read(name, usedAt, source.trusted ? undefined : source)
    const value = read && this.parse(read.file, read.text)
    if (!read || value === undefined) return undefined
    this.captured.set(`schema ${source.prefix} ${name}`, read.text)
    return { value, origin: { file: read.file, path: [] } }
  }

  private parse(file: string, text: string): Json | undefined {
    try {
      const document = this.faults.documents.get(file) ?? parseYaml(text, file)
      this.faults.documents.set(file, document)
      return document.value ?? {}
    } catch (error) {
      if (!(error instanceof AgentctlError)) throw error
      for (const diagnostic of error.diagnostics) this.faults.add(diagnostic)
      return undefined
    }
  }

  private read(name: string, usedAt: Origin, source?: Source): { file: string; text: string } | undefined {
    const path = resolve(source?.folder ?? this.workingDirectory, name)
    try {
      if (source?.listedFiles) return listedFile(name, source.listedFiles)
      if (source) refuseEscape(name, path, source.root)
      return { file: displayPath(this.workingDirectory, path), text: this.texts.get(path) ?? this.load(path) }
    } catch (error) {
      this.faults.error('missing_reference', usedAt, unreadableMessage(name, error))
      return undefined
    }
  }

  private load(path: string): string {
    if (this.texts.size >= MAX_FILES) throw new Error(`a workflow may name ${MAX_FILES} files`)
    const text = readTextFile(path, 1)
    this.totalBytes += Buffer.byteLength(text)
    if (this.totalBytes > MAX_TOTAL_BYTES) throw new Error("a workflow's files may hold 16 MiB in all")
    this.texts.set(path, text)
    return text
  }
}

function listedFile(name: string, files: NonNullable<Source['listedFiles']>) {
  const listed = files.get(posix.normalize(name))
  if (!listed) throw new Error('it is not among the "files" of its pack')
  assertSize({ size: listed.bytes.length }, 1)
  return { file: listed.file, text: decodeText(listed.bytes) }
}

export function refuseEscape(name: string, path: string, root: string, noun = 'the workspace'): void {
  if (name.split(/[\\/]/).includes('..')) throw new Error('its path may not hold ".."')
  if (!isInside(realpathSync(root), realpathSync(path))) throw new Error(`it lies outside ${noun}`)
}
