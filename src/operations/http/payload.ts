import { readFile } from 'node:fs/promises'
import { basename, extname, resolve } from 'node:path'
import { unreadableFile } from '../../config/text-file.js'
import { stringifyJson } from '../../kernel/json.js'
import type { Fields } from './headers.js'
import type { Request } from './request.js'

export const BYTES = 'application/octet-stream'
export const FORM = 'application/x-www-form-urlencoded'
const typesByExtension: Partial<Record<string, string>> = {
  '.csv': 'text/csv',
  '.gif': 'image/gif',
  '.html': 'text/html',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.json': 'application/json',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.txt': 'text/plain',
  '.xml': 'application/xml',
  '.zip': 'application/zip',
}

export interface Payload {
  headers: Fields
  body?: string | Uint8Array
}

export function headerOf(headers: Fields, name: string): string | undefined {
  return Object.entries(headers)
    .find(([key]) => key.toLowerCase() === name)?.[1]
    .toString()
}

/** `headers` with those of `defaults` that it lacks. The names in `defaults` are in lower case. */
export function withDefaultHeaders(headers: Fields, defaults: Record<string, string | undefined>) {
  const all = { ...headers }
  for (const [name, value] of Object.entries(defaults)) {
    if (value !== undefined && headerOf(headers, name) === undefined) all[name] = value
  }
  return all
}

/** With `rawText`, a string is sent unquoted when the request's content type is not JSON. */
export async function payloadOf(
  request: Request,
  workingDirectory: string,
  rawText = false,
): Promise<Payload> {
  const { headers, body, text, bodyFile, form, files } = request
  const typed = (type: string, content: Payload['body']) => ({
    headers: withDefaultHeaders(headers, { 'content-type': type }),
    body: content,
  })
  const type = headerOf(headers, 'content-type') ?? 'application/json'
  if (text !== undefined) return typed('text/plain; charset=utf-8', text)
  if (bodyFile !== undefined) {
    const bytes = await bytesOf(bodyFile, workingDirectory, 'bodyFile')
    return typed(typesByExtension[extname(bodyFile).toLowerCase()] ?? BYTES, bytes)
  }
  if (files || (form && /^multipart\//i.test(type))) return multipart(request, workingDirectory)
  if (form) return typed(FORM, urlEncoded(form))
  if (body === null) return { headers }
  return typed(
    type,
    rawText && typeof body === 'string' && !/\bjson\b/i.test(type) ? body : stringifyJson(body),
  )
}

async function multipart(
  { headers, form = {}, files = {} }: Request,
  workingDirectory: string,
): Promise<Payload> {
  const data = new FormData()
  for (const [name, value] of entriesOf(form)) data.append(name, value)
  for (const [name, { path, text = '', contentType = BYTES, filename }] of entriesOf(files)) {
    const content = path === undefined ? text : await bytesOf(path, workingDirectory, 'files')
    data.append(name, new Blob([content], { type: contentType }), filename ?? basename(path ?? ''))
  }
  const encoded = new Response(data)
  // The content type must name this boundary. The rest of a given multipart type is kept.
  const given = headerOf(headers, 'content-type')?.replace(/;\s*boundary=[^;]*/i, '') ?? ''
  const made = encoded.headers.get('content-type') ?? ''
  const type = /^multipart\//i.test(given) ? given + made.slice(made.indexOf(';')) : made
  const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'content-type')
  return {
    headers: Object.fromEntries([...others, ['content-type', type]]),
    body: new Uint8Array(await encoded.arrayBuffer()),
  }
}

export function urlEncoded(form: Fields): string {
  return new URLSearchParams(entriesOf(form)).toString()
}

export function entriesOf<Value>(fields: Record<string, Value | Value[]>): [string, Value][] {
  return Object.entries(fields).flatMap(([name, values]) =>
    (Array.isArray(values) ? values : [values]).map((value): [string, Value] => [name, value]),
  )
}

function bytesOf(path: string, workingDirectory: string, at: string) {
  return readFile(resolve(workingDirectory, path)).catch((cause: unknown) => {
    throw unreadableFile(path, cause, at)
  })
}
