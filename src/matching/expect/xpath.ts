import { DOMParser, type Document, type Element } from '@xmldom/xmldom'
import library, { type XPathEvaluationResult, type XPathNodeSet } from 'xpath'
import { type Json, jsonOrText } from '../../kernel/json.js'
import type { Language } from './language.js'

export const xpath: Language = {
  format: 'XML',
  check(selector) {
    library.parse(selector)
  },
  open(text) {
    const document = parseXml(text)
    const elements = Array.from(document.getElementsByTagName('*'))
    const namespaces = namespacesOf(elements)
    const root: unknown = document
    if (!library.isNodeLike(root)) throw new Error('it has no root')
    return (selector) => {
      checkNames(selector, elements, namespaces)
      // By the standard, `//b` finds nothing under a default namespace, and a check that it is absent would pass.
      const options = { allowAnyNamespaceForNoPrefix: true, namespaces: Object.fromEntries(namespaces) }
      return valuesOf(library.parse(selector).evaluate({ node: root, ...options }))
    }
  },
}

/** The parser only reports a bad attribute or an unknown entity, and goes on. */
function parseXml(text: string): Document {
  let fault: string | undefined
  const onError = (_level: string, message: string) => {
    // A replacement character is ordinary text.
    if (message.includes('replacement character')) return
    throw new Error((fault ??= message))
  }
  try {
    return new DOMParser({ onError }).parseFromString(text.trimStart(), 'text/xml')
  } catch (cause) {
    throw new Error(`${fault?.split('\n')[0] ?? 'it does not parse'}; for HTML, use "css"`, { cause })
  }
}

/** The first declaration of each prefix, wherever it stands. */
function namespacesOf(elements: Element[]): Map<string, string> {
  const namespaces = new Map([['xml', 'http://www.w3.org/XML/1998/namespace']])
  for (const element of elements) {
    for (const { prefix, localName, value } of Array.from(element.attributes))
      if (prefix === 'xmlns' && localName && !namespaces.has(localName)) namespaces.set(localName, value)
  }
  return namespaces
}

/** A prefix that is misspelt or left out finds nothing, and `//Fault` would be absent from a `soap:Fault`. */
function checkNames(selector: string, elements: Element[], namespaces: Map<string, string>): void {
  const unquoted = selector.replace(/"[^"]*"|'[^']*'|[\w-]+::/g, ' ')
  for (const [, attribute, name = '', next] of unquoted.matchAll(
    /(@?)((?:[\p{L}\p{N}_.-]|:\*?)+)(\s*\()?/gu,
  )) {
    const [prefix = '', local] = name.split(':')
    if (local !== undefined && !namespaces.has(prefix))
      throw new Error(`the document declares no prefix "${prefix}"`)
    if (local !== undefined || attribute || next || /^(?:and|or|div|mod)$/.test(name)) continue
    const namesakes = elements.filter(({ localName }) => localName === name)
    if (namesakes[0] && namesakes.every((element) => element.prefix))
      throw new Error(`write ${namesakes[0].nodeName}, as the document does`)
  }
}

/** The text of each node, or the one value of an expression such as `count(//item)`. */
function valuesOf(result: XPathEvaluationResult | XPathNodeSet): Json[] {
  if ('toArray' in result)
    return result.toArray().map((node) => (node.textContent ?? node.lastChild?.textContent ?? '').trim())
  const text = result.stringValue()
  const value = jsonOrText(text)
  // The library does not declare its classes of results, so they are told by their fields.
  if ('b' in result) return [result.booleanValue()]
  if (!('num' in result)) return [text]
  if (typeof value === 'string') throw new Error(`it gives ${text}`)
  return [value]
}
