import type { Call } from '../../kernel/call.js'
import { shellWord } from '../../text/shell-word.js'
import type { Hop } from './exchange.js'
import type { Part } from './arguments.js'
import { BYTES, entriesOf, FORM } from './payload.js'
import type { ShownRequest } from './shown.js'

const LONGEST_INLINE_BODY = 6000
const escapes: Partial<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/** One line that sends the request again. A secret from the environment is read from there, and any other is masked. */
export function curlLine(request: ShownRequest, hops: Hop[], { references }: Call): string {
  const { method, url, headers, insecure } = request
  const variables = references.flatMap(({ at, reference }) =>
    'env' in reference ? { at, name: reference.env } : [],
  )
  const names = variables.map(({ name }) => name)
  const word = (text: string) => quoted(text, names)
  const { words: body, remark = '' } = bodyOf(request)
  const hasParts = request.files !== undefined
  const isImplied = method === (body.length > 0 ? 'POST' : 'GET')
  const headerWords = headers.flatMap(([name, value]) => {
    // curl counts the bytes, chooses the boundary, and takes a body for a form unless it is told otherwise.
    const isItsDefault = body.length > 0 && /^content-type$/i.test(name) && value === FORM
    if (isItsDefault || /^content-length$/i.test(name)) return []
    if (hasParts && /^content-type$/i.test(name))
      return ['-H', word(`${name}: ${value.replace(/;\s*boundary=[^;]*/i, '')}`)]
    if (/^cookie$/i.test(name) && value.includes('=')) return ['-b', word(value)]
    const variable = variables.find(({ at: [key, field] }) =>
      key === 'auth' ? field === 'bearer' && name === 'Authorization' : key === 'headers' && field === name,
    )
    if (variable)
      return ['-H', word(`${name}: ${variable.at[0] === 'auth' ? 'Bearer ' : ''}\${${variable.name}}`)]
    return ['-H', word(value === '' ? `${name};` : `${name}: ${value}`)]
  })
  const { address, fields } = splitQuery(url, names)
  const words = [
    'curl',
    method === 'HEAD' ? '-I' : '-i',
    ...(isImplied || method === 'HEAD' ? [] : ['-X', word(method)]),
    ...(/[[\]{}]/.test(address) ? ['--globoff'] : []),
    word(address),
    ...fields.flatMap((field) => ['--url-query', word(field)]),
    '--compressed',
    ...(insecure ? ['--insecure'] : []),
    // An empty file name turns on the jar, for the cookies that a redirect sets.
    ...(followsAlike(hops, isImplied) ? ['-L', '-b', "''"] : []),
    ...(headers.some(([name]) => /^user-agent$/i.test(name)) ? [] : ['-A', 'agentctl']),
    ...body.map((text) => quoted(text, [])),
    ...headerWords,
  ]
  return words.join(' ') + remark
}

/** curl must encode a variable's value. It appends such a field, so the later ones go the same way, to keep their order. */
function splitQuery(url: string, variables: string[]): { address: string; fields: string[] } {
  // The URL parser encodes an apostrophe in a query, and curl does not.
  const whole = url.replace(/\?.*/s, (query) => query.replaceAll("'", '%27'))
  const [, base = whole, query = ''] = /^([^?]*)\?(.*)$/s.exec(whole) ?? []
  const all = query.split('&')
  const isVariable = (field: string) => variables.some((name) => field.endsWith(`=\${${name}}`))
  const first = all.findIndex(isVariable)
  if (first < 0) return { address: whole, fields: [] }
  return {
    address: first === 0 ? base : `${base}?${all.slice(0, first).join('&')}`,
    // A leading `+` tells curl that the field is encoded already.
    fields: all.slice(first).map((field) => (isVariable(field) ? field : `+${field}`)),
  }
}

/** curl takes custom headers to any host, and a method that is spelt out through any redirect. */
function followsAlike([first, ...later]: Hop[], isMethodImplied: boolean): boolean {
  const isAlike = ({ sent }: Hop) =>
    sent.url.origin === first?.sent.url.origin && (isMethodImplied || sent.method === first.sent.method)
  return later.length > 0 && later.every(isAlike)
}

function bodyOf({ text, bodyFile, form = {}, files }: ShownRequest): { words: string[]; remark?: string } {
  if (bodyFile !== undefined) return { words: ['--data-binary', `@${asFile(bodyFile)}`] }
  const fields = entriesOf(form).flatMap(([name, value]) => ['--form-string', `${name}=${value}`])
  const parts = entriesOf(files ?? {}).flatMap(([name, part]) => ['-F', `${name}=${partOf(part)}`])
  const words = text === undefined ? [...fields, ...parts] : ['--data-raw', text]
  const whole = words.join('')
  if (whole.length <= LONGEST_INLINE_BODY && !whole.includes('\0')) return { words }
  return {
    words: ['--data-binary', '@BODY'],
    remark: ' # the body does not fit here: put it in the file BODY',
  }
}

function partOf({ path, text = '', contentType = BYTES, filename }: Part): string {
  const inQuotes = (value: string) => `"${value.replace(/["\\]/g, '\\$&')}"`
  const content = path === undefined ? inQuotes(text) : `@${inQuotes(asFile(path))}`
  return `${content}${filename === undefined ? '' : `;filename=${inQuotes(filename)}`};type=${contentType}`
}

/** To curl, `-` is its standard input. */
function asFile(path: string): string {
  return path === '-' ? './-' : path
}

/** `${NAME}` is left to the shell for these `variables` alone. Control characters take the `$'…'` of bash and zsh. */
function quoted(text: string, variables: string[]): string {
  if (variables.some((name) => text.includes(`\${${name}}`))) {
    const escaped = text.replace(/\$\{(\w+)\}|["$`\\]/g, (found, name = '') =>
      variables.includes(String(name)) ? found : `\\${found}`,
    )
    return `"${escaped}"`
  }
  if (!/\p{Cc}/u.test(text)) return shellWord(text)
  const inHex = (character: string) => Buffer.from(character).toString('hex').replace(/../g, '\\x$&')
  return `$'${text.replace(/['\\]/g, '\\$&').replace(/\p{Cc}/gu, (found) => escapes[found] ?? inHex(found))}'`
}
