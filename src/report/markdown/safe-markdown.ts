// Holds a Markdown parser, so it is loaded by `import()`, and only where there is such a text.
import MarkdownIt from 'markdown-it'
import { defuse } from '../untrusted.js'
import { unlinked } from './escaping.js'

const parser = new MarkdownIt({ html: false, linkify: false })
const { rules } = parser.renderer
const escaped = (text = '') => parser.utils.escapeHtml(defuse(text))
const addressOf = (address: unknown) =>
  ` (<code>${escaped(parser.normalizeLinkText(String(address)))}</code>)`

// GitHub makes an alert of `[!`, and a formula of what stands between dollar signs.
const words = (text = '') =>
  unlinked(escaped(text.replaceAll('\n', ' ')))
    .replaceAll('[!', '[&#8203;!')
    .replaceAll('$', '<span>$$</span>')

rules.text = (tokens, index) => words(tokens[index]?.content)
rules.code_inline = (tokens, index) => `<code>${escaped(tokens[index]?.content)}</code>`
// No language is kept: GitHub draws some, and offers to commit a `suggestion`.
rules.fence = rules.code_block = (tokens, index) =>
  `<pre><code>${escaped(tokens[index]?.content)}</code></pre>\n`
rules.softbreak = () => '<br>\n'
rules.heading_open = () => '<p><strong>'
rules.heading_close = () => '</strong></p>\n'
rules.hr = () => ''
// The tags keep a text from joining its neighbours to make a reference or an address.
rules.link_open = () => '<span>'
rules.image = (tokens, index) =>
  `<span>${words(tokens[index]?.content)}</span>${addressOf(tokens[index]?.attrGet('src'))}`
rules.link_close = (tokens, index) => {
  const link = tokens.findLast(({ type }, at) => at < index && type === 'link_open')
  return `</span>${link?.markup === 'autolink' ? '' : addressOf(link?.attrGet('href'))}`
}

/** Emphasis and invisible characters between its letters would not show in a line that is copied. */
const gap = String.raw`(?:<[^>]*>|\p{Default_Ignorable_Code_Point})*`
const answerSlash = new RegExp(
  String.raw`(?<![\w.])/(?=${'agentctl'.replace(/./g, `${gap}$&`)}${gap}\s)`,
  'gu',
)

/**
 * Somebody else's Markdown as a quotation, to stand as a paragraph of its own. Emphasis, lists, tables and code
 * are kept. It mentions nobody, links to and loads nothing, and holds no heading, hidden text or answer line.
 *
 * It is HTML without a blank line, inside which GitHub reads no Markdown, so two parsers cannot disagree about it.
 */
export function safeMarkdown(text: string): string {
  const html = parser.render(defuse(text)).replace(/\n(?=[ \t]*\n)/g, '&#10;')
  return `<blockquote>\n${html.replace(answerSlash, '(not an answer) ')}</blockquote>`
}
