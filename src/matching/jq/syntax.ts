// jq does not hand out its syntax tree. This reads as much of one as it takes to tell which fields a program
// reads and what it does with them. Whether a program is valid, and what it gives, is for jq alone to say.
import { type Json, jsonOrText } from '../../kernel/json.js'

export type Node =
  | { type: 'input' }
  | { type: 'literal'; value: Json }
  | { type: 'field'; of: Node; key: string }
  /** `[]`, or with `isOne` an index or a slice. */
  | { type: 'item'; of: Node; isOne?: true; isOptional?: true }
  /** The operator `as` binds its left side, and gives its right side the same input. */
  | { type: 'binary'; operator: string; left: Node; right: Node; sources?: [left: string, right: string] }
  | { type: 'call'; name: string; args: Node[]; sources?: string[] }
  | { type: 'list'; of: Node }
  | { type: 'if'; condition: Node; branches: Node[] }
  /** Anything else, with those of its parts that get its input. */
  | { type: 'other'; parts: Node[]; isMap?: true }

export const assignments = ['=', '|=', '+=', '-=', '*=', '/=', '%=', '//=']
export const comparisons = ['==', '!=', '<', '<=', '>', '>=']

/** From the loosest to the tightest. */
const levels = [['|'], [','], ['//'], assignments, ['or'], ['and'], comparisons, ['+', '-'], ['*', '/', '%']]
const AFTER_COMMA = 2

const anyOperator = /\/\/=?|[=!<>|+*/%-]=|[|,=<>+*/%-]|(?:and|or)\b/y
const blank = /(?:\s|#.*)*/y
const word = /[A-Za-z_]\w*(?:::\w+)*/y
const input: Node = { type: 'input' }
const other = (...parts: Node[]): Node => ({ type: 'other', parts })

/** `undefined` for a program that is not understood, of which nothing is then claimed. */
export function parseJq(source: string): Node | undefined {
  try {
    return new Parser(source).program()
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined
    throw error
  }
}

export function partsOf(node: Node): Node[] {
  if ('of' in node) return [node.of]
  if (node.type === 'binary') return [node.left, node.right]
  if (node.type === 'if') return [node.condition, ...node.branches]
  if (node.type === 'call') return node.args
  return node.type === 'other' ? node.parts : []
}

/** Keeps the trees shallow enough for code that walks them by recursion. */
const MOST_TOKENS = 2000

class Parser {
  private position = 0
  /** Where the last token ended, which is before any blanks and comments. */
  private tokenEnd = 0
  private tokens = 0

  constructor(private readonly source: string) {}

  program(): Node {
    const node = this.expression()
    this.need(/$/y)
    return node
  }

  private expression(level = 0): Node {
    const operators = levels[level]
    if (!operators) return this.binding()
    const start = this.nextToken()
    let left = this.expression(level + 1)
    for (;;) {
      const leftSource = this.since(start)
      const operator = this.take(anyOperator, operators)
      if (operator === undefined) return left
      const [right, rightSource] = this.spelt(level + 1)
      left = { type: 'binary', operator, left, right, sources: [leftSource, rightSource] }
    }
  }

  /** An expression, and its text. */
  private spelt(level = 0): [Node, string] {
    const start = this.nextToken()
    return [this.expression(level), this.since(start)]
  }

  private binding(): Node {
    const start = this.nextToken()
    const left = this.postfix()
    if (!this.take(/as\b/y)) return left
    this.postfix()
    const leftSource = this.since(start)
    this.need(/\|/y)
    const [right, rightSource] = this.spelt()
    return { type: 'binary', operator: 'as', left, right, sources: [leftSource, rightSource] }
  }

  private postfix(): Node {
    let node = this.term()
    for (;;) {
      const key = this.take(/\.[A-Za-z_]\w*/y)?.slice(1)
      if (key !== undefined) node = { type: 'field', of: node, key }
      else if (this.take(/\.\s*"/y)) node = indexed(node, this.text())
      else if (this.take(/\.?\[/y)) node = this.brackets(node)
      else if (!this.take(/\?/y)) return node
      else if (node.type === 'item') node = { ...node, isOptional: true }
    }
  }

  private brackets(of: Node): Node {
    if (this.take(/\]/y)) return { type: 'item', of }
    const index = this.sees(/:/y) ? input : this.expression()
    const isSlice = this.take(/:/y)
    if (isSlice && !this.sees(/\]/y)) this.expression()
    this.need(/\]/y)
    return indexed(of, isSlice ? input : index)
  }

  private term(): Node {
    const digits = this.take(/(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy)
    if (digits) return { type: 'literal', value: Number(digits) }
    if (this.take(/\.\.|\$\w+/y)) return other()
    if (this.sees(/\.(?:[A-Za-z_[]|\s*")/y) || this.take(/\./y)) return input
    if (this.take(/"/y)) return this.text()
    if (this.take(/@\w+/y)) return this.take(/"/y) ? other(this.text()) : other()
    if (this.take(/-/y)) return other(this.postfix())
    if (this.take(/\(/y)) return this.until(/\)/y)
    if (this.take(/\[/y))
      return this.take(/\]/y) ? { type: 'literal', value: [] } : { type: 'list', of: this.until(/\]/y) }
    return this.take(/\{/y) ? this.map() : this.named(this.need(word))
  }

  private named(name: string): Node {
    if (['true', 'false', 'null'].includes(name)) return { type: 'literal', value: jsonOrText(name) }
    if (name === 'if') return this.conditional()
    if (name === 'try') {
      const body = this.postfix()
      if (this.take(/catch\b/y)) this.postfix()
      return other(body)
    }
    if (name === 'def') {
      this.need(/[^:]*:/y)
      this.until(/;/y)
      return this.expression()
    }
    if (name !== 'reduce' && name !== 'foreach') return { type: 'call', name, ...this.args() }
    const source = this.postfix()
    this.need(/as\b/y)
    this.term()
    this.args()
    return other(source)
  }

  private args(): { args: Node[]; sources: string[] } {
    const all: [Node, string][] = []
    if (this.take(/\(/y)) {
      do all.push(this.spelt())
      while (this.take(/;/y))
      this.need(/\)/y)
    }
    return { args: all.map(([node]) => node), sources: all.map(([, source]) => source) }
  }

  private conditional(): Node {
    const condition = this.until(/then\b/y)
    const branches = [this.expression()]
    if (this.take(/elif\b/y)) branches.push(this.conditional())
    else if (this.take(/else\b/y)) branches.push(this.until(/end\b/y))
    else this.need(/end\b/y)
    return { type: 'if', condition, branches }
  }

  private map(): Node {
    const parts: Node[] = []
    while (!this.take(/\}/y)) {
      const name = this.take(word)
      const key: Node = name === undefined ? this.term() : { type: 'literal', value: name }
      if (this.take(/:/y)) {
        let value = this.expression(AFTER_COMMA)
        while (this.take(/\|/y))
          value = { type: 'binary', operator: '|', left: value, right: this.expression(AFTER_COMMA) }
        parts.push(value)
      } else parts.push(indexed(input, key))
      this.take(/,/y)
    }
    return parts.length > 0 ? { type: 'other', parts, isMap: true } : { type: 'literal', value: {} }
  }

  /** What follows an opening quote. */
  private text(): Node {
    const parts: Node[] = []
    for (;;) {
      const piece = this.need(/[^"\\]*(?:\\[^(][^"\\]*)*(?:"|\\\()/y, { skipsBlanks: false })
      if (piece.endsWith('"'))
        return parts.length > 0 ? other(...parts) : { type: 'literal', value: jsonOrText(`"${piece}`) }
      parts.push(this.until(/\)/y))
    }
  }

  private until(closing: RegExp): Node {
    const node = this.expression()
    this.need(closing)
    return node
  }

  private nextToken(): number {
    return (this.position += this.at(blank)?.length ?? 0)
  }

  private since(start: number): string {
    return this.source.slice(start, this.tokenEnd)
  }

  private sees(pattern: RegExp): boolean {
    this.nextToken()
    return this.at(pattern) !== undefined
  }

  private take(pattern: RegExp, among?: string[]): string | undefined {
    const isThere = this.sees(pattern) && (among?.includes(this.at(pattern) ?? '') ?? true)
    return isThere ? this.need(pattern) : undefined
  }

  private need(pattern: RegExp, { skipsBlanks = true } = {}): string {
    const text = !skipsBlanks || this.sees(pattern) ? this.at(pattern) : undefined
    if (text === undefined || ++this.tokens > MOST_TOKENS) throw new SyntaxError('not understood')
    this.tokenEnd = this.position += text.length
    return text
  }

  private at(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position
    return pattern.exec(this.source)?.[0]
  }
}

function indexed(of: Node, index: Node): Node {
  return index.type === 'literal' && typeof index.value === 'string'
    ? { type: 'field', of, key: index.value }
    : { type: 'item', of, isOne: true }
}
