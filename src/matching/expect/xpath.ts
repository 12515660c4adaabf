import { DOMParser, type Document } from '@xmldom/xmldom'
import library, { type XPathEvaluationResult, type XPathNodeSet } from 'xpath'
import { type Json, jsonOrText } from '../../kernel/json.js'
import type { Language } from './selectors.js'

export const xpath: Language = {
  format: 'XML',
  check(selector) {
    library.parse(selector)
  },
  open(text) {
    const document = parseXml(text)
    const namespaces = namespacesIn(document)
    const root: unknown = document
    if (!library.isNodeLike(root)) throw new Error('it has no root')
    return (selector) => {
      // A prefix is looked up only once an element is tested, so a misspelt one could pass for an absence.
      const prefixes = selector.replace(/"[^"]*"|'[^']*'/g, '').matchAll(/(?<![\w.-])([\w.-]+):(?!:)/g)
      for (const [, prefix = ''] of prefixes)
        if (!namespaces.has(prefix)) throw new Error(`the document declares no prefix "${prefix}"`)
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
function namespacesIn(document: Document): Map<string, string> {
  const namespaces = new Map([['xml', 'http://www.w3.org/XML/1998/namespace']])
  for (const element of Array.from(document.getElementsByTagName('*'))) {
    for (const { prefix, localName, value } of Array.from(element.attributes))
      if (prefix === 'xmlns' && localName && !namespaces.has(localName)) namespaces.set(localName, value)
  }
  return namespaces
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
