// Values that stand after a credential's name: in JSON, queries, settings, flags, headers and XML.
import { unescape } from 'node:querystring'
import { REDACTED } from '../kernel/secrets.js'
import { type Finding, isLiteral, looksGenerated, matchesOf, startsTemplate } from './finding.js'
import { credentialParts, findCookies } from './header-parts.js'
import { isCookieHeader, isData, isOrdinaryWord, namesCredential, qualifier } from './names.js'
import { holdsSuffixedCredential, isSuffixedCredentialName, suffixable } from './suffixed-names.js'
import { bareValue, quotedValue, type Written } from './written-values.js'

/** How the names of names.ts end, and those that count only in a query or a connection string. */
const endings =
  'token(?:_?value)?|secret(?:_?string|_?value|_key_base)?|key-data|pass(?:wd|word(?:_?confirm(?:ation)?)?|phrase)?|pwd?|key(?<=[\\w-]key)|auth(?:orization)?|credentials?|cookie|jwt|dsn|pat|session[_-]?id|sig(?:nature)?'
const nameEnd = new RegExp(
  String.raw`(?:(?:${endings})(?:[_-]?(?:${qualifier})){0,3}|(?:${suffixable})[\w-]{1,40})(?=[\\"'\]:=> \t])`,
  'gi',
)
const LONGEST_NAME = 100
/** The end of a quoted name, a sign, and the space around it. */
const separator = /(\\{0,7}["']\]?|\])?([ \t]{0,40})(=>|:=|[:=>]|)(?![:=>])([ \t]{0,40})/y
const listStart = /(?:\s|\\{1,4}n){0,80}(?:\[(?:\s|\\{1,4}n){0,80})?/y
const listComma = /,(?:\s|\\{1,4}n){0,80}/y
const elementText = /(?: [^<>]{0,400})?>(?:<!\[CDATA\[([^\]]{1,4096})\]\]>|([^<]{1,4096}))<\//dy
const scheme = /(?:Bearer|Basic|Token|Bot|ApiKey|Negotiate|NTLM|SSWS|DPoP) +/iy
const labelledValue =
  /"(?:(?:[Nn]ame|[Kk]ey)": ?"([\w.-]{1,100})"|sensitive": ?true,\s{0,40}"type": ?"string"),\s{0,40}"[Vv]alue": ?/g

const parserMessage = /expected token$/i
const signatureName = /^(?:sig|(?:x-amz-|x-goog-)?signature)$/i
const connectionSetting = /^(?:pwd|AccountKey|SharedAccessKey)$/i
/** What npm and Docker keep a Base64 login under. */
const loginName = /^_?auth$/
const call =
  /^(?:[\w$]+(?:\??\.|::|->))*[A-Za-z_$][\w$]*!?(?:\((?:$|[)'"]|.*\)[,;]?$)|\[(?:$|.*\][,;)]?$)|<.*>)/
const member = /^[a-z_$][A-Za-z_$]{0,24}(?:\??\.[A-Za-z_$]{1,40}\d{0,3})+!?$/
const structureOrPath = /^(?:[[{(]|--|[.~]*\/[a-z._-]+\/)/
const expression = /^[a-z_$][\w$.]*[([].*[()\]]/
const typeName = /^(?:[A-Z][a-z]+\d{0,3}){2,}$/

/** Where a name stands, and so how its value ends and how readily it is believed. */
interface Place {
  name: string
  /** The characters before the name. */
  before: string
  sign: string
  isQuoted: boolean
  isSpaced: boolean
  valueStart: number
}

export function findNamedValues(text: string): Finding[] {
  const findings: Finding[] = []
  for (const { index } of matchesOf(nameEnd, text)) {
    const end = nameEnd.lastIndex
    const start = nameStart(text, index)
    const name = text.slice(start, end).replace(/^-+/, '')
    const before = text.slice(Math.max(0, end - name.length - 6), end - name.length)
    const isSure = isWanted(name, before)
    if (!isSure && !isSuffixedCredentialName(name)) continue
    if (parserMessage.test(text.slice(Math.max(0, end - 16), end))) continue
    separator.lastIndex = end
    const [written = '', quote, spaceBefore, sign = '', spaceAfter] = separator.exec(text) ?? []
    const isSpaced = Boolean(spaceBefore) || Boolean(spaceAfter)
    const place = { name, before, sign, isQuoted: Boolean(quote), isSpaced, valueStart: end + written.length }
    const values = /<(?:\w+:)?$/.test(before) && sign !== '=' ? elementAt(text, end) : valuesAt(text, place)
    for (const value of values) {
      if (!isSure && !holdsSuffixedCredential(name, value.text)) continue
      if (isCookieHeader(name)) findings.push(...cookiesIn(text, value))
      else if (isLiteral(value.text) && !isData(name, value.text))
        findings.push({ ...value, secrets: secretsIn(name, value.text) })
      else continue
      nameEnd.lastIndex = value.end
    }
  }
  return findings
}

/** `{"name": "DB_PASSWORD", "value": …}`, and what `terraform output -json` calls sensitive. */
export function findLabelledValues(text: string): Finding[] {
  if (!text.includes('alue"')) return []
  return [...matchesOf(labelledValue, text)].flatMap(({ index, 0: lead, 1: label }) => {
    const isSure = label === undefined || namesCredential(label)
    const value =
      isSure || isSuffixedCredentialName(label) ? quotedValue(text, index + lead.length) : undefined
    return value && (isSure ? isLiteral(value.text) : holdsSuffixedCredential(label, value.text))
      ? { ...value, secrets: secretsIn(label ?? 'secret', value.text) }
      : []
  })
}

function nameStart(text: string, from: number): number {
  let start = from
  while (start > 0 && from - start < LONGEST_NAME && /[\w.-]/.test(text.charAt(start - 1))) start--
  if (text[start - 1] !== '\\') return start
  return start + (/^(?:[nrt]|u0026)/.exec(text.slice(start, from))?.[0].length ?? 0)
}

function isWanted(name: string, before: string): boolean {
  if (namesCredential(name) || loginName.test(name)) return true
  if (signatureName.test(name)) return isInQuery(before)
  return connectionSetting.test(name) && /; ?$/.test(before)
}

function isInQuery(before: string): boolean {
  return /(?:[?&]|&amp;|\\u0026)$/.test(before)
}

function elementAt(text: string, nameEnd: number): Written[] {
  elementText.lastIndex = nameEnd
  const indices = elementText.exec(text)?.indices
  const [start, end] = indices?.[1] ?? indices?.[2] ?? []
  return start === undefined || end === undefined ? [] : [{ start, end, text: text.slice(start, end).trim() }]
}

function valuesAt(text: string, place: Place): Written[] {
  const { name, before, sign, isQuoted, isSpaced, valueStart } = place
  const isFlag = before.endsWith('--') && isSpaced && !isQuoted
  if (sign === '>' || (sign === '' && !isFlag)) return []
  // In `found ? token : 'none'`, nothing is given a value.
  if (sign === ':' && /\? ["']?$/.test(before)) return []
  // The quote that ends `"Password: "` or `'token='` starts no value.
  const endsText = !isQuoted && /^\\*["'](?:[\s,;)+]|$)/.test(text.slice(valueStart, valueStart + 9))
  const quoted = endsText
    ? []
    : isQuoted
      ? quotedList(text, valueStart)
      : (quotedValue(text, valueStart) ?? [])
  const values = [quoted].flat()
  if (values.length === 0) values.push(...unquotedAt(text, place))
  return loginName.test(name) ? values.filter((value) => /^[A-Za-z\d+/]{16,}=*$/.test(value.text)) : values
}

/** One quoted value, or a list of them. */
function quotedList(text: string, from: number): Written[] {
  const values: Written[] = []
  listStart.lastIndex = from
  const opening = listStart.exec(text)?.[0] ?? ''
  for (let at = from + opening.length, value; (value = quotedValue(text, at)); at = listComma.lastIndex) {
    values.push(value)
    listComma.lastIndex = value.next
    if (!opening.includes('[') || !listComma.test(text)) break
  }
  return values
}

function unquotedAt(text: string, { name, before, sign, isQuoted, isSpaced, valueStart }: Place): Written[] {
  if (isCookieHeader(name)) return [bareValue(text, valueStart, 'line')]
  // It is no secret wherever it ends, and looking for that end again after each name is slow.
  if (startsTemplate(text, valueStart)) return []
  scheme.lastIndex = valueStart
  if (scheme.test(text)) {
    const credential = bareValue(text, scheme.lastIndex, 'word')
    const isWord = /^[A-Za-z][a-z]{0,14}\.?$|^[A-Z_]+$|^realm=/.test(credential.text)
    const whole = text.slice(valueStart, credential.end)
    return isWord || !isLiteral(credential.text) ? [] : [{ ...credential, text: whole }]
  }
  const isSetting = sign === '=' && !isSpaced && !isQuoted
  const value = bareValue(text, valueStart, isSetting ? settingKind(before) : 'word')
  if (isSetting && isInQuery(before)) return [value]
  // `PASSWORD=summer.rain` sets a variable, and `password=args.rain` is source code.
  const isMember = member.test(value.text) && (/[a-z]/.test(name) || value.text.includes('.env'))
  if (isMember || call.test(value.text) || structureOrPath.test(value.text)) {
    // ODBC puts braces around a password that holds a semicolon.
    return isSetting && settingKind(before) === 'connection' ? [value] : []
  }
  // Prose, YAML and source code put words after a colon or a spaced sign, so there a word is not believed.
  if (!isSetting) {
    const isCode = typeName.test(value.text) || expression.test(value.text)
    const isInsideName = text[valueStart - 1] === ':'
    return looksGenerated(value.text) && !isCode && !isInsideName ? [value] : []
  }
  const isArgument =
    /^[A-Za-z_]+$/.test(value.text) && (/[(,] ?$/.test(before) || /[,)]/.test(text.charAt(value.end)))
  return isArgument || /^\d{1,3}$/.test(value.text) ? [] : [value]
}

function settingKind(before: string): 'query' | 'connection' | 'word' {
  if (isInQuery(before)) return 'query'
  if (before.endsWith(';')) return 'connection'
  return 'word'
}

function cookiesIn(text: string, { start, end }: Written): Finding[] {
  return findCookies(text.slice(start, end), start).filter(({ secrets }) => secrets.every(isLiteral))
}

function secretsIn(name: string, value: string): string[] {
  return value.includes(REDACTED) || isOrdinaryWord(name, value)
    ? []
    : [...credentialParts(value), unescape(value)]
}
