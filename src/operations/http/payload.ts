import { readFile } from 'node:fs/promises'
import { basename, resolve } from 'node:path'
import { unreadableFile } from '../../config/text-file.js'
import { mapValues, stringifyJson } from '../../kernel/json.js'
import type { Request } from './request.js'

export interface Payload {
  headers: Record<string, string>
  body?: string | Uint8Array
}

function headerOf(headers: Record<string, string>, name: string): string | undefined {
  return Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1]
}

/** `headers` with those of `defaults` that it lacks. The names in `defaults` are in lower case. */
export function withDefaultHeaders(
  headers: Record<string, string>,
  defaults: Record<string, string | undefined>,
) {
  const all = mapValues(headers, (value) => value)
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
  const { headers, body, form, files } = request
  const typed = (type: string, content: Payload['body']) => ({
    headers: withDefaultHeaders(headers, { 'content-type': type }),
    body: content,
  })
  const type = headerOf(headers, 'content-type') ?? 'application/json'
  if (files || (form && /^multipart\//i.test(type))) return multipart(request, workingDirectory)
  if (form) return typed('application/x-www-form-urlencoded', new URLSearchParams(form).toString())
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
  for (const [name, value] of Object.entries(form)) data.append(name, value)
  for (const [name, path] of Object.entries(files)) {
    const content = await readFile(resolve(workingDirectory, path)).catch((cause: unknown) => {
      throw unreadableFile(path, cause, 'files')
    })
    data.append(name, new Blob([content]), basename(path))
  }
  const encoded = new Response(data)
  // The content type names the boundary, so no other will do.
  const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'content-type')
  return {
    headers: Object.fromEntries([...others, ...encoded.headers]),
    body: new Uint8Array(await encoded.arrayBuffer()),
  }
}
