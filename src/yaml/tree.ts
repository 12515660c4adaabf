import { EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from 'js-yaml'
import { MAX_DEPTH } from '../kernel/json.js'

const MOST_REPARSED_CHARACTERS = 32 * 1024 * 1024
const closing = /[\s,]*[\]}]|/y
const noChildren: readonly YamlNode[] = []

export interface Range {
  start: number
  end: number
}

export interface YamlNode extends Range {
  kind: 'plain' | 'text' | 'alias' | 'list' | 'map'
  /** A scalar's content, or the name of an alias. */
  text: string
  /** A map's keys and values take turns. */
  children: readonly YamlNode[]
  anchor: string | undefined
}

export class YamlFault extends Error {
  constructor(
    message: string,
    readonly range: Range,
    readonly help?: string,
  ) {
    super(message)
  }

  static tooDeep(range: Range): YamlFault {
    return new YamlFault(`values are nested more than ${MAX_DEPTH} levels deep`, range)
  }
}

/** The text of one file, and the root of each of its documents. */
export class YamlTree {
  private events: Event[] = []
  private position = 0
  /** Where the last node ended, which is where an empty one stands. */
  private reached = 0

  constructor(public text: string) {}

  roots(): YamlNode[] {
    this.events = this.parse()
    const roots = []
    while (this.events[this.position++]) roots.push(...this.children())
    this.events = []
    return roots
  }

  /** People close a bracket under its key, as in JSON. Most parsers allow that, and js-yaml wants a space more. */
  private parse(): Event[] {
    for (let parsed = 0; ; parsed += this.text.length) {
      try {
        return parseEvents(this.text, { maxDepth: 2 * MAX_DEPTH })
      } catch (error) {
        if (!(error instanceof YAMLException)) throw error
        const start = error.mark?.position ?? 0
        const range = { start, end: start + 1 }
        if (error.reason.includes('maxDepth')) throw YamlFault.tooDeep(range)
        if (error.reason !== 'deficient indentation') throw new YamlFault(error.reason, range)
        if (!/[\]}]/.test(this.text.charAt(start)) || parsed > MOST_REPARSED_CHARACTERS) {
          const help = 'close the bracket or quote that is open above, or indent this line further'
          throw new YamlFault('this line is not indented enough', range, help)
        }
        this.text = `${this.text.slice(0, start)} ${this.text.slice(start)}`
      }
    }
  }

  private children(): YamlNode[] {
    const nodes = []
    for (let node; (node = this.next());) nodes.push(node)
    return nodes
  }

  private next(): YamlNode | undefined {
    const event = this.events[this.position++]
    if (!event || !('anchorStart' in event)) return undefined
    const { anchorStart, anchorEnd } = event
    const anchor = anchorStart < 0 ? undefined : this.text.slice(anchorStart, anchorEnd)
    if (event.type === EVENT_ID.ALIAS) return this.node('alias', anchorStart - 1, anchorEnd, anchor)
    const tag = this.tagOf(event)
    if (event.type !== EVENT_ID.SCALAR) {
      this.reached = event.start + 1
      const children = this.children()
      closing.lastIndex = this.reached
      if ('[{'.includes(this.text.charAt(event.start))) closing.test(this.text)
      const kind = event.type === EVENT_ID.MAPPING ? 'map' : 'list'
      return this.node(kind, event.start, closing.lastIndex, '', anchor, children)
    }
    const { valueStart, valueEnd, style } = event
    const kind = (tag === undefined ? style === SCALAR_STYLE.PLAIN : tag !== '!!str') ? 'plain' : 'text'
    if (valueStart < 0) return this.node(kind, this.reached, this.reached, '', anchor)
    const quote = style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED ? 1 : 0
    return this.node(kind, valueStart - quote, valueEnd + quote, getScalarValue(this.text, event), anchor)
  }

  private node(
    kind: YamlNode['kind'],
    start: number,
    end: number,
    text = '',
    anchor?: string,
    children = noChildren,
  ): YamlNode {
    this.reached = end
    return { kind, start, end, text, anchor, children }
  }

  private tagOf({ tagStart: start, tagEnd: end }: { tagStart: number; tagEnd: number }): string | undefined {
    if (start < 0) return undefined
    const tag = this.text.slice(start, end)
    if (/^!!(?:str|int|float|bool|null|seq|map)$/.test(tag)) return tag
    throw new YamlFault(`unknown tag "${tag}"`, { start, end }, 'quote a value that starts with "!"')
  }
}
