import { defuse } from './untrusted.js'

/** XML or HTML that is safe as it stands. Any other text is escaped on its way into an element. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[]
type Attributes = Record<string, string | number | undefined>

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

export function element(name: string, attributes: Attributes, ...children: Content[]): Markup {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${textOf(value).replaceAll('\n', '&#10;')}"`,
  )
  return new Markup(`<${name}${pairs.join('')}>${textOf(children)}</${name}>`)
}

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text
  if (content === false || content === undefined) return ''
  if (typeof content === 'object') return content.map(textOf).join('')
  // Defusing also spells out the characters that XML cannot hold, even as entities.
  return defuse(String(content)).replace(/[&<>"]/g, (sign) => entities[sign] ?? sign)
}
