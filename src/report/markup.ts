import { defuse } from './untrusted.js'

/** XML or HTML that is safe as it stands. Any other text is escaped on its way into an element. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[]
type Attributes = Record<string, string | number | undefined>

const entities: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\n': '&#10;',
}

export function element(name: string, attributes: Attributes, ...children: Content[]): Markup {
  let opening = name
  for (const key in attributes) {
    const value = attributes[key]
    if (value !== undefined) opening += ` ${key}="${escaped(String(value), /[&<>"\n]/g)}"`
  }
  return new Markup(`<${opening}>${textOf(children)}</${name}>`)
}

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text
  if (content === false || content === undefined) return ''
  if (typeof content === 'object') return content.reduce<string>((text, part) => text + textOf(part), '')
  return escaped(String(content), /[&<>"]/g)
}

/** Defusing also spells out the characters that XML cannot hold, even as entities. */
function escaped(text: string, signs: RegExp): string {
  const defused = defuse(text)
  return defused.search(signs) < 0 ? defused : defused.replace(signs, (sign) => entities[sign] ?? sign)
}
