import type { CST, Document, ParsedNode, YAMLError } from 'yaml'
import { AgentctlError, type Diagnostic } from './errors.js'
import { type Json, MAX_DEPTH } from './json.js'
import type { KeyPath, SourceSpan } from './source.js'
import yaml from './yaml-library.cjs'
import { isMergeKey, ValueReader, YamlFault } from './yaml-value.js'

const MAX_FAULTS_SHOWN = 20

export interface YamlDocument {
  value: Json
  /** The place of `path`, or of its nearest ancestor that is written. */
  locate: (path: KeyPath) => SourceSpan
  /** A scalar as it was typed, where that may say more than its value: `True`, or plain text on several lines. */
  textAt: (path: KeyPath) => string | undefined
}

type Range = readonly [start: number, end: number, ...rest: number[]]

/** Reads all of YAML, knows where each value stands, and explains each fault. */
export function readExactly(text: string, file: string): YamlDocument {
  const spanOf = spansIn(text, file)
  const reader = new ValueReader()
  try {
    const root = composeRoot(text, reader.faults)
    const value = reader.faults.length > 0 ? null : reader.read(root)
    if (reader.faults.length === 0) {
      return {
        value,
        locate: (path) => spanOf(find(root, path, reader).range),
        textAt: (path) => {
          const { node } = find(root, path, reader)
          return yaml().isScalar(node) && node.range ? text.slice(node.range[0], node.range[1]) : undefined
        },
      }
    }
  } catch (error) {
    if (!(error instanceof YamlFault)) throw error
    reader.faults.push(error)
  }
  const diagnostics = diagnose(reader.faults, spanOf)
  throw new AgentctlError('usage', `${file} is not valid YAML: ${diagnostics[0]?.message ?? ''}`, {
    diagnostics,
  })
}

function composeRoot(text: string, faults: YamlFault[]): ParsedNode | null {
  // The library's own check for duplicate keys is quadratic, so the reader does it.
  const composer = new (yaml().Composer)({
    schema: 'core',
    merge: false,
    uniqueKeys: false,
    resolveKnownTags: false,
  })
  const documents = [...composer.compose(tokensOf(text), true, text.length)]
  for (const { errors, warnings } of documents) {
    const unknownTags = warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')
    for (const error of [...errors, ...unknownTags].slice(0, MAX_FAULTS_SHOWN)) faults.push(faultOf(error))
  }
  const [first, second] = documents.filter(hasContent)
  if (second) {
    const help = 'a file holds one document: remove the "---" or move the rest to its own file'
    faults.push(
      new YamlFault('a second YAML document starts here', second.contents?.range ?? second.range, help),
    )
  }
  return first?.contents ?? null
}

function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new (yaml().Parser)()
  for (const lexeme of new (yaml().Lexer)().lex(text)) {
    yield* parser.next(lexeme)
    if (parser.stack.length > 2 * MAX_DEPTH) throw YamlFault.tooDeep([parser.offset - 1, parser.offset])
  }
  yield* parser.end()
}

function hasContent({ contents }: Document.Parsed): boolean {
  return (
    contents !== null && !(yaml().isScalar(contents) && contents.value === null && contents.source === '')
  )
}

function faultOf({ code, message, pos }: YAMLError): YamlFault {
  const help = code === 'TAG_RESOLVE_FAILED' ? 'quote a value that starts with "!"' : undefined
  return new YamlFault(
    message.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase()),
    pos,
    help,
  )
}

/** One fault a line: the rest of a broken line only echoes the first. */
function diagnose(faults: YamlFault[], spanOf: (range: Range) => SourceSpan): Diagnostic[] {
  const byLine = new Map<number, Diagnostic>()
  for (const { message, range, help } of faults.slice(0, MAX_FAULTS_SHOWN)) {
    const span = spanOf(range)
    if (byLine.has(span.line)) continue
    byLine.set(span.line, {
      code: 'yaml_syntax',
      severity: 'error',
      message,
      span,
      help: help ?? helpFor(span),
    })
  }
  return [...byLine.values()]
}

function helpFor({ lineText, column }: SourceSpan): string | undefined {
  if (lineText.includes('\u00A0')) return 'this line holds a no-break space: type a plain one'
  if (lineText.startsWith('```')) return 'remove the Markdown fence around the file'
  if (lineText.startsWith('${{', column - 2)) return 'inside [ ] or { }, quote a placeholder: "${{ … }}"'
  return /: +[^\s"'[{][^:]*: /.test(lineText) ? 'quote a value that holds ": "' : undefined
}

function find(root: ParsedNode | null, path: KeyPath, reader: ValueReader): { node: unknown; range: Range } {
  let node = root
  let range: Range = root?.range ?? [0, 0]
  for (const key of path) {
    const child = childOf(node, key, reader)
    if (!child) return { node: undefined, range }
    ;({ node, range } = child)
  }
  return { node: yaml().isAlias(node) ? reader.targetOf(node) : node, range }
}

function childOf(
  parent: ParsedNode | null,
  key: string | number,
  reader: ValueReader,
): { node: ParsedNode | null; range: Range } | undefined {
  const node = yaml().isAlias(parent) ? reader.targetOf(parent) : parent
  if (yaml().isSeq(node)) {
    const item = node.items[Number(key)]
    return item && { node: item, range: item.range }
  }
  if (!yaml().isMap(node)) return undefined
  const pair = node.items.find((item) => yaml().isScalar(item.key) && item.key.source === String(key))
  if (pair) return { node: pair.value, range: [pair.key.range[0], (pair.value ?? pair.key).range[1]] }
  return node.items
    .filter((item) => isMergeKey(item.key))
    .flatMap(({ value }) => (yaml().isSeq(value) ? value.items : [value]))
    .map((merged) => childOf(merged, key, reader))
    .find((child) => child !== undefined)
}

/** Lines are counted only once a span is asked for. */
function spansIn(text: string, file: string): (range: Range) => SourceSpan {
  const lines = new (yaml().LineCounter)()
  return ([start, end]) => {
    if (lines.lineStarts.length === 0) {
      lines.addNewLine(0)
      for (const { index } of text.matchAll(/\n(?!$)/g)) lines.addNewLine(index + 1)
    }
    const { line, col: column } = lines.linePos(start)
    const lineText = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]).trimEnd()
    const endColumn = Math.max(column + 1, Math.min(column + end - start, lineText.length + 1))
    return { file, line, column, endColumn, lineText }
  }
}
