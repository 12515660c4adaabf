import type { Failure, Finding } from '../../kernel/failure.js'
import { jsonOrText, valueAt } from '../../kernel/json.js'
import type { Secrets } from '../../kernel/secrets.js'
import type { Task } from '../context.js'
import { abridged, withoutMiddle } from './abridge.js'
import { curlLine } from './curl.js'
import type { Hop } from './exchange.js'
import { entriesOf } from './payload.js'
import type { Request } from './request.js'
import type { HttpResult } from './result.js'
import { shownHeaders, type ShownRequest, shownRequest, withoutTickets } from './shown.js'
import { requestedUrl } from './url.js'

const MOST_HEADERS = 40
const LONGEST_HEADER = 300
/** These speak of the connection, and never explain a failure. */
const connectionHeader = /^(?:connection|keep-alive|transfer-encoding|date)$/

/** What a failed task shows of its last try, so that nobody has to run it again to see. */
export function evidenceOf(
  request: Request,
  hops: Hop[],
  findings: Finding[],
  task: Task,
): Failure['context'] {
  const { secrets, secretPaths = [] } = task
  const [first, ...later] = hops
  if (!first) return []
  const { response } = later.at(-1) ?? first
  for (const path of secretPaths) secrets.addAll(valueAt(response, path))
  // A success that lacks the secret where the task names it may hold it anywhere.
  const mayLeak =
    response &&
    response.status_code < 300 &&
    secretPaths.some((path) => valueAt(response, path) === undefined)
  // The response may reveal that a part of the request is a secret, and the other way round.
  secrets.learn(response?.body)
  const shown = shownRequest(request, first, secrets)
  const redirects = later.map(({ sent }, index) => {
    const url = withoutTickets(secrets.redactText(requestedUrl(sent.url)))
    return `${hops[index]?.response?.status_code ?? ''} → ${sent.method} ${withoutMiddle(url, LONGEST_HEADER)}`
  })
  const rows: Failure['context'] = [
    ['request', requestText(shown)],
    ['redirects', redirects.join('\n')],
    [
      'response',
      mayLeak
        ? `${response.status_code} (not shown, since it lacks what "secrets" names)`
        : response
          ? responseText(response, findings, secrets)
          : '',
    ],
    ['curl', curlLine(shown, hops, task.call)],
  ]
  return rows.filter(([, text]) => text !== '')
}

function requestText({ method, url, headers, text, bodyFile, form = {}, files = {} }: ShownRequest): string {
  const parts = [
    ...entriesOf(form).map(([name, value]) => `${name}=${value}`),
    ...entriesOf(files).map(([name, part]) => `${name}=${part.text ?? `(the file ${part.path ?? ''})`}`),
  ]
  const body = bodyFile === undefined ? (text ?? parts.join('\n')) : `(the file ${bodyFile})`
  // What was sent is shown as it was spelt, unless it has to be cut.
  return messageText(`${method} ${url}`, headers, abridged(body) === body ? body : abridged(jsonOrText(body)))
}

function responseText(
  { status_code, headers, body }: HttpResult,
  findings: Finding[],
  secrets: Secrets,
): string {
  const places = findings.flatMap(({ place: [root, ...path] = [] }) => (root === 'body' ? [path] : []))
  const lines = shownHeaders(headers, secrets).filter(([name]) => !connectionHeader.test(name))
  const isBinary = typeof body === 'string' && body.includes('\0')
  return messageText(
    String(status_code),
    lines,
    isBinary ? '(not text)' : abridged(secrets.redact(body), places),
  )
}

function messageText(start: string, headers: [string, string][], body: string): string {
  const lines = headers
    .slice(0, MOST_HEADERS)
    .map(([name, value]) => `${name}: ${withoutMiddle(value, LONGEST_HEADER)}`)
  if (headers.length > MOST_HEADERS) lines.push(`… ${headers.length - MOST_HEADERS} more headers`)
  return [start, ...lines, ...(body === '' ? [] : ['', body])].join('\n')
}
