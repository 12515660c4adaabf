// A request and a response without their secrets. Cutting and quoting come later: half a secret cannot be found.
import { jsonOrText, mapValues, stringifyJson, valueAt } from '../../kernel/json.js'
import { REDACTED, type Secrets } from '../../kernel/secrets.js'
import { looksGenerated } from '../../secrets/finding.js'
import { isCookieHeader } from '../../secrets/names.js'
import { headersSent, type Hop, type Sent } from './exchange.js'
import type { Fields } from './headers.js'
import { entriesOf, urlEncoded } from './payload.js'
import type { Request } from './request.js'
import { requestedUrl } from './url.js'

export interface ShownRequest extends Pick<Request, 'method' | 'bodyFile' | 'form' | 'files' | 'insecure'> {
  url: string
  headers: [name: string, value: string][]
  /** The body, unless it is a file or has parts. */
  text?: string
}

/** `hop` is the request's first. */
export function shownRequest(request: Request, hop: Hop, secrets: Secrets): ShownRequest {
  const { method, url, shownUrl, insecure } = request
  return {
    ...shownBody(request, hop.sent.body, secrets),
    method: method.toUpperCase(),
    url: secrets.redactText(shownUrl ?? requestedUrl(url)),
    // The trace's id is of no use to a reader, nor to a request that is sent by hand.
    headers: shownHeaders(headersSent(hop), secrets).filter(([name]) => name !== 'traceparent'),
    insecure,
  }
}

/** Fields are masked before they are encoded, while their names can still be read. */
function shownBody(request: Request, sent: Sent['body'], secrets: Secrets): Partial<ShownRequest> {
  const { body, bodyFile, form, files = {} } = request
  if (sent === undefined) return {}
  if (bodyFile !== undefined) return { bodyFile: secrets.redactText(bodyFile) }
  const safeForm = secrets.redact(form ?? {}) as Fields
  if (typeof sent !== 'string') {
    const safeFiles = mapValues(files, (parts, name) =>
      parts.map((part) => {
        const text = part.text && valueAt(secrets.redact({ [name]: part.text }), [name])
        return { ...part, ...(typeof text === 'string' && { text }) }
      }),
    )
    return { form: safeForm, files: safeFiles }
  }
  if (form) return { text: urlEncoded(safeForm).replaceAll(encodeURIComponent(REDACTED), REDACTED) }
  if (body !== null && sent !== body) return { text: stringifyJson(secrets.redact(body)) }
  secrets.learn(jsonOrText(sent))
  return { text: secrets.redactText(sent) }
}

/** A credential keeps its scheme, and a cookie its name and attributes, which is often where the fault lies. */
export function shownHeaders(headers: Fields, secrets: Secrets): [name: string, value: string][] {
  const safe = mapValues(headers, (lines, name) =>
    [lines].flat().map((line) => {
      const masked = valueAt(secrets.redact({ headers: { [name]: line } }), ['headers', name])
      if (typeof masked === 'string' && masked !== REDACTED)
        return name === 'location' ? withoutTickets(masked) : masked
      if (isCookieHeader(name) && /^[^;]*=/.test(line))
        return secrets.redactText(withoutCookieValues(name, line))
      return (/^(?:Bearer|Basic|Token) /i.exec(line)?.[0] ?? '') + REDACTED
    }),
  )
  return entriesOf(safe)
}

function withoutCookieValues(header: string, line: string): string {
  return line.replace(/^set/i.test(header) ? /=[^;]*/ : /=[^;]*/g, (value) =>
    value === '=' ? value : `=${REDACTED}`,
  )
}

/** A redirect to or from a login page often carries a ticket, under a name that the masker cannot know. */
export function withoutTickets(location: string): string {
  return location.replace(/(?<=[?&#])([^=&#]+)=([^&#]+)/g, (field, name: string, value: string) => {
    const isPath = /^(?:\/|%2F)/i.test(value)
    return /code|ticket|otp/i.test(name) || (!isPath && looksGenerated(value)) ? `${name}=${REDACTED}` : field
  })
}
