import { compile, selectAll } from 'css-select'
import { parse } from 'parse5'
import { adapter, type Htmlparser2TreeAdapterMap } from 'parse5-htmlparser2-tree-adapter'
import type { Language } from './language.js'

type Node = Htmlparser2TreeAdapterMap['node']

/** parse5 builds the tree that a browser would, so a selector that was copied from one finds the same. */
export const css: Language = {
  format: 'HTML',
  check(selector) {
    if (/[>+~]\s*$/.test(selector)) throw new Error('it ends with a combinator')
    compile(selector)
  },
  open(text) {
    // Any text parses as HTML, and nothing would be found in "Bad gateway".
    if (!/<[a-z]/i.test(text)) throw new Error('it has no tag')
    const document = parse(text, { treeAdapter: adapter })
    return (selector) =>
      selectAll<Node, Node>(selector, document).map((element) =>
        textOf(element)
          .replace(/[ \t\n\f\r]+/g, ' ')
          .trim(),
      )
  },
}

function textOf(node: Node): string {
  if (adapter.isTextNode(node)) return node.data
  return 'children' in node ? node.children.map(textOf).join('') : ''
}
