// The password in `curl -u user:password`, in a command line and in a list of arguments.
import type { Json } from '../kernel/json.js'
import { REDACTED } from '../kernel/secrets.js'
import { type Finding, isLiteral, looksGenerated, matchesOf } from './finding.js'
import { quotedValue } from './written-values.js'

/** Short flags that take no value may stand before the `u`, as in `-fsSu`. */
const loginFlag = '--(?:proxy-)?user|-[#46fgGiIkLNOsSv]{0,8}[uU]'
const flagInText = new RegExp(
  String.raw`(?<=[\s"'])(?:${loginFlag})(?:\\{0,3}["'],\s{0,40}|=| {0,40}(?:\\\r?\n\s{0,40})?)`,
  'g',
)
const flagInArgument = new RegExp(`^(?:${loginFlag})=?`)
const bareLogin = /(?:[^\s"'`\\;|]|\\[^\s\\"'nrt]){1,1024}/y
const program = /(?:^|[\s"'`(/\\]|\\n)curl(?:\.exe)?(?:$|[\s"'\\])/
/** A line goes on after a backslash, and a list after a comma. */
const commandEnd = /\s\|\s|&&|(?<![\\,]\r?)\n/
/** Output is masked as it arrives, so a text may start in the middle of a command. */
const continuedLine = /^[ \t]+-/
const LONGEST_COMMAND = 2000

export function findCurlLogins(text: string): Finding[] {
  if (!text.includes('curl') && !continuedLine.test(text)) return []
  return [...matchesOf(flagInText, text)].flatMap(({ index, 0: flag }) => {
    const from = (bareLogin.lastIndex = index + flag.length)
    const login = quotedValue(text, from) ?? { start: from, text: bareLogin.exec(text)?.[0] ?? '' }
    const found = secretIn(login.text)
    if (!found || !isInCurl(text, index)) return []
    // Escapes make a quoted login longer than what it says.
    const end = 'end' in login && found.start > 0 ? login.end : login.start + found.end
    return { ...found, start: login.start + found.start, end }
  })
}

/** The same list comes back unless it gives curl a login. */
export function maskCurlArguments(words: Json[], onFound: (secret: string) => void): Json[] {
  const curl = words.findIndex((word) => typeof word === 'string' && /(?:^|[/\\])curl(?:\.exe)?$/.test(word))
  if (curl < 0) return words
  let followsFlag = false
  const masked = words.map((word, index) => {
    const text = index > curl && typeof word === 'string' ? word : ''
    const flag = followsFlag ? '' : flagInArgument.exec(text)?.[0]
    followsFlag = !followsFlag && flag === text
    const found = flag === undefined ? undefined : secretIn(text.slice(flag.length))
    if (flag === undefined || !found) return word
    found.secrets.forEach(onFound)
    return text.slice(0, flag.length + found.start) + REDACTED + text.slice(flag.length + found.end)
  })
  return masked.every((word, index) => word === words[index]) ? words : masked
}

function isInCurl(text: string, index: number): boolean {
  const commands = text.slice(Math.max(0, index - LONGEST_COMMAND), index + 1).split(commandEnd)
  return program.test(commands.at(-1) ?? '') || (commands.length === 1 && continuedLine.test(text))
}

function secretIn(login: string): Finding | undefined {
  const [, user, password = ''] = /^(\$\{\{.*?\}\}|\$\{[^}]*\}|[^:]*):(.*)$/.exec(login) ?? []
  // `date -u +%H:%M` and `docker run -u 1000:1000` may stand inside curl's arguments, and `<user:password>` in its help.
  if (user === undefined || /^[+<]|^\$\(|^\d+:\d+$/.test(login)) return undefined
  // Some services take their key as the user, with no real password.
  if (/^(?:|[xX]|x-oauth-basic|api_token)$/.test(password))
    return isLiteral(user) && looksGenerated(user)
      ? { start: 0, end: user.length, secrets: [user] }
      : undefined
  const secrets = password === user || password.includes(REDACTED) ? [] : [password]
  return isLiteral(password) ? { start: user.length + 1, end: login.length, secrets } : undefined
}
