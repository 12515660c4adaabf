import { AgentctlError, type Diagnostic } from '../kernel/errors.js'
import type { Json } from '../kernel/json.js'
import { REDACTED } from '../kernel/secrets.js'
import type { KeyPath, SourceSpan } from '../kernel/source.js'
import { isCredentialName } from '../secrets/names.js'
import { HASH_COMMENTS, slashCommentIn } from './comments.js'
import { quotingHelp } from './quoting.js'
import { type Range, YamlFault, type YamlNode, YamlTree } from './tree.js'
import { isMergeKey, pairsOf, ValueReader } from './value.js'

const MAX_DOCUMENT_BYTES = 4 * 1024 * 1024
const MAX_FAULTS_SHOWN = 20

export interface YamlDocument {
  value: Json
  /** The place of `path`, or of its nearest ancestor that is written. */
  locate: (path: KeyPath) => SourceSpan
  /** A plain scalar as it was typed, such as `True`, with its line breaks. */
  textAt: (path: KeyPath) => string | undefined
}

/** Reads one YAML 1.2 document with merge keys. An empty one is `null`. */
export function parseYaml(source: string, file: string): YamlDocument {
  if (Buffer.byteLength(source) > MAX_DOCUMENT_BYTES) {
    const message = `${file} is larger than 4 MiB, the limit for one document`
    throw new AgentctlError('usage', message, {
      diagnostics: [{ code: 'yaml_syntax', severity: 'error', message }],
    })
  }
  const tree = new YamlTree(source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'))
  const spanOf = spansIn(tree, file)
  const reader = new ValueReader()
  try {
    const root = soleRoot(tree)
    const value = root ? reader.read(root) : null
    if (reader.faults.length === 0) {
      return {
        value,
        locate: (path) => spanOf(find(root, path, reader).range),
        textAt(path) {
          const { node } = find(root, path, reader)
          return node?.kind === 'plain' ? tree.text.slice(node.start, node.end) : undefined
        },
      }
    }
  } catch (error) {
    if (!(error instanceof YamlFault)) throw error
    const start = slashCommentIn(tree.text)
    const isComment = start !== undefined && start <= error.range.start
    reader.faults.push(isComment ? new YamlFault(HASH_COMMENTS, { start, end: start + 2 }) : error)
  }
  const diagnostics = reader.faults.slice(0, MAX_FAULTS_SHOWN).map(({ message, range, help }): Diagnostic => {
    const span = spanOf(range)
    const shown = withoutCredential(message, span)
    return {
      code: 'yaml_syntax',
      severity: 'error',
      ...shown,
      help: quotingHelp(shown.span) ?? help ?? helpFor(span, tree.text),
    }
  })
  throw new AgentctlError('usage', `${file} is not valid YAML: ${diagnostics[0]?.message ?? ''}`, {
    diagnostics,
  })
}

/** A password is the likeliest value to break YAML, and one that was never read cannot be redacted later. */
function withoutCredential(message: string, span: SourceSpan): { message: string; span: SourceSpan } {
  const keys = span.lineText.matchAll(/(?<![\w.-])([\w.-]+)["']?: *(?![ {]|\$\{|$)/g)
  const key = [...keys].find(([, name = '']) => isCredentialName(name))
  if (!key) return { message, span }
  const kept = key.index + key[0].length
  const lineText = span.lineText.slice(0, kept) + REDACTED
  const endColumn = Math.min(span.endColumn, lineText.length + 1)
  if (span.column <= kept) return { message, span: { ...span, lineText, endColumn } }
  const place = { lineText, column: kept + 1, endColumn: lineText.length + 1 }
  return { message: message.replace(/ ".*"/, ''), span: { ...span, ...place } }
}

function soleRoot(tree: YamlTree): YamlNode | undefined {
  const [first, second] = tree.roots().filter(({ kind, text }) => kind !== 'plain' || text !== '')
  if (!second) return first
  const help = 'a file holds one document: remove the "---" or move the rest to its own file'
  throw new YamlFault('a second YAML document starts here', second, help)
}

function helpFor({ lineText, column }: SourceSpan, text: string): string | undefined {
  if (lineText.startsWith('```')) return 'remove the Markdown fence around the file'
  if (lineText.startsWith('${{', column - 2)) return 'inside [ ] or { }, quote a placeholder: "${{ … }}"'
  if (/: +[^\s"'[{][^:]*: /.test(lineText)) return 'quote a value that holds ": "'
  if (/[@`%]/.test(lineText.charAt(column - 1))) return 'quote a value that starts with this character'
  return /^ *(?:[\w-]+:|-)?\u00A0/m.test(text)
    ? 'the file holds a no-break space: type a plain one'
    : undefined
}

interface Found {
  node?: YamlNode
  range: Range
}

function find(root: YamlNode | undefined, path: KeyPath, reader: ValueReader): Found {
  let found: Found = { node: root, range: root ?? { start: 0, end: 0 } }
  for (const key of path) {
    found = (found.node && childOf(found.node, key, reader)) ?? { range: found.range }
  }
  return found
}

function childOf(node: YamlNode, name: string | number, reader: ValueReader): Found | undefined {
  if (node.kind === 'list') {
    const item = node.children[Number(name)]
    return item && { node: reader.resolve(item), range: item }
  }
  const pairs = pairsOf(node)
  const pair = pairs.find(({ key }) => reader.resolve(key).text === String(name))
  if (pair) return { node: reader.resolve(pair.value), range: { start: pair.key.start, end: pair.value.end } }
  return pairs
    .filter(({ key }) => isMergeKey(key))
    .flatMap(({ value }) => (value.kind === 'list' ? value.children : [value]))
    .map((merged) => childOf(reader.resolve(merged), name, reader))
    .find((child) => child !== undefined)
}

/** Lines are counted only once a span is asked for. */
function spansIn(tree: YamlTree, file: string): (range: Range) => SourceSpan {
  let lineStarts: number[] | undefined
  return ({ start, end }) => {
    lineStarts ??= [0, ...Array.from(tree.text.matchAll(/\n(?!$)/g), ({ index }) => index + 1)]
    const line = countUpTo(lineStarts, start)
    const column = start - (lineStarts[line - 1] ?? 0) + 1
    const lineText = tree.text.slice(lineStarts[line - 1], lineStarts[line]).trimEnd()
    const endColumn = Math.max(column + 1, Math.min(column + end - start, lineText.length + 1))
    return { file, line, column, endColumn, lineText }
  }
}

/** By bisection, since a report may ask for thousands of lines. */
function countUpTo(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((ascending[middle] ?? 0) <= limit) low = middle + 1
    else high = middle
  }
  return low
}
