// The files of a contract, read as values that know where they are written.
import { dirname, resolve } from 'node:path'
import { unescape } from 'node:querystring'
import { AgentctlError } from '../../../kernel/errors.js'
import { approximate, isJsonObject, type Json, valueAt } from '../../../kernel/json.js'
import type { KeyPath, SourceSpan } from '../../../kernel/source.js'
import { pointerSegments } from '../../../schema/tree.js'
import { displayPath, readTextFile, unreadableMessage } from '../../../text/files.js'
import { parseYaml, type YamlDocument } from '../../../yaml/document.js'

const MOST_MEBIBYTES = 4

interface Source {
  absolutePath: string
  document: YamlDocument
  /** Opens another file of the same contract. `from` is the reference that names it. */
  open(absolutePath: string, from?: Part): Part
}

/** A place in a contract. It need not exist: then its `value` is undefined. */
export class Part {
  constructor(
    private readonly source: Source,
    readonly value: Json | undefined,
    private readonly path: KeyPath = [],
  ) {}

  get exists(): boolean {
    return this.value !== undefined
  }

  /** With every digit, where `value` has doubles. */
  get exact(): Json | undefined {
    return valueAt(this.source.document.value, this.path)
  }

  get text(): string | undefined {
    return typeof this.value === 'string' ? this.value : undefined
  }

  /** The same for every way that leads here. */
  get identity(): string {
    return JSON.stringify([this.source.absolutePath, ...this.path.map(String)])
  }

  /** Such as `openapi.yaml:12`. */
  get line(): string {
    return lineOf(this.source.document.locate(this.path))
  }

  at(...keys: KeyPath): Part {
    return new Part(this.source, valueAt(this.value, keys), [...this.path, ...keys])
  }

  /** Of a map. One that is absent has none. */
  entries(): [key: string, part: Part][] {
    if (this.value === undefined) return []
    if (!isJsonObject(this.value)) throw this.mustBe('a map')
    return Object.keys(this.value).map((key) => [key, this.at(key)])
  }

  /** Of a list. One that is absent has none. */
  items(): Part[] {
    if (this.value === undefined) return []
    if (!Array.isArray(this.value)) throw this.mustBe('a list')
    return this.value.map((_, index) => this.at(index))
  }

  /** What its `$ref` names, if it has one. */
  target(): Part | undefined {
    const reference = this.at('$ref')
    if (!reference.exists) return undefined
    const { text } = reference
    if (text === undefined) throw reference.mustBe('text')
    if (/^[a-z][a-z\d+.-]+:|^\/\//i.test(text))
      throw reference.fault(`"${text}" is not a local file, and a contract fetches nothing`)
    const [file = '', pointer = ''] = text.split('#').map((half) => unescape(half))
    if (pointer !== '' && !pointer.startsWith('/'))
      throw reference.fault(
        `"${text}" needs a JSON pointer after its "#", such as #/components/schemas/Order`,
      )
    const { absolutePath } = this.source
    const root = this.source.open(file ? resolve(dirname(absolutePath), file) : absolutePath, reference)
    const target = root.at(...pointerSegments(pointer))
    if (!target.exists) throw reference.fault(`"${text}" leads to nothing`)
    return target
  }

  /** The end of its chain of references. */
  resolved(passed: string[] = []): Part {
    const target = this.target()
    if (!target) return this
    if (passed.includes(this.identity)) throw this.at('$ref').fault('this reference leads back to itself')
    return target.resolved([...passed, this.identity])
  }

  mustBe(what: string): AgentctlError {
    const key = this.path.findLast((each) => typeof each === 'string')
    const subject = typeof this.path.at(-1) === 'number' ? `an item of "${key ?? ''}"` : `"${key ?? ''}"`
    return this.fault(`${key === undefined ? 'the file' : subject} must be ${what}`)
  }

  fault(message: string): AgentctlError {
    return brokenContract(message, this.source.document.locate(this.path))
  }
}

/** The root of a contract. Each of its files is read once. */
export function openContract(file: string, workingDirectory: string): Part {
  const roots = new Map<string, Part>()
  function open(absolutePath: string, from?: Part): Part {
    const known = roots.get(absolutePath)
    if (known) return known
    const document = readDocument(absolutePath, displayPath(workingDirectory, absolutePath), from)
    const root = new Part({ absolutePath, document, open }, approximate(document.value))
    roots.set(absolutePath, root)
    return root
  }
  return open(resolve(workingDirectory, file))
}

function readDocument(absolutePath: string, name: string, from: Part | undefined): YamlDocument {
  try {
    return parseYaml(readTextFile(absolutePath, MOST_MEBIBYTES), name)
  } catch (error) {
    const [first] = error instanceof AgentctlError ? error.diagnostics : []
    if (first?.span) throw brokenContract(first.message, first.span)
    if (from) throw from.fault(unreadableMessage(name, error))
    throw new AgentctlError('usage', unreadableMessage(`the contract ${name}`, error), { cause: error })
  }
}

function brokenContract(message: string, span: SourceSpan): AgentctlError {
  return new AgentctlError('usage', `the contract is broken at ${lineOf(span)}: ${message}`, {
    diagnostics: [{ code: 'schema_violation', severity: 'error', message, span }],
  })
}

function lineOf({ file, line }: SourceSpan): string {
  return `${file}:${line}`
}
