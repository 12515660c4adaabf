import { type HttpTemplate, named } from '../../config/config.js'
import { findConfig } from '../../config/locate.js'
import { isJsonObject, type Json, mapValues, valueAt } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { asText, type Bindings, fillText, mapStrings } from '../../matching/params.js'
import { refuse } from '../argument-faults.js'
import type { OperationContext } from '../context.js'
import { type HttpArguments, withinFaults } from './arguments.js'
import { serviceNamed } from './service.js'
import { fillUrl, joinUrl, parseUrl, withQuery } from './url.js'

const httpToken = /^[\w!#$%&'*+.^`|~-]+$/

/** A request with everything looked up and filled in. */
export interface Request {
  method: string
  url: URL
  /** `url` without the fields of the argument `query`. */
  target: URL
  /** What results and failures say in place of `url`, where a part of that is a secret. */
  shownUrl?: string
  headers: Record<string, string>
  /** Null is no body. */
  body: Json
  form?: Record<string, string>
  /** Field name to path. */
  files?: Record<string, string>
  insecure?: boolean
  timeoutSeconds?: number
  /** As in version 1 of the config, `match` reads the body and not the whole result. */
  matchesBody: boolean
}

/** It sends nothing. With a `url` it needs no config. */
export async function buildRequest(args: HttpArguments, context: OperationContext): Promise<Request> {
  const bindings = { params: args.params, generators: context.generators }
  const { template, url, timeoutSeconds, matchesBody } = await targetOf(args, context, bindings)
  const method = args.method ?? template?.method ?? 'GET'
  if (!httpToken.test(method)) throw configError(`"${method}" is not an HTTP method`, { at: 'method' })
  refuse(withinFaults(args, method))
  const hasForm = args.form !== undefined || args.files !== undefined
  const headers = { ...args.headers, ...(args.auth && { Authorization: authorizationOf(args.auth) }) }
  const request: Request = {
    url: Object.assign(new URL(url), args.query && { search: withQuery(url.search, args.query) }),
    target: url,
    matchesBody,
    method,
    headers: headersOf(template?.headers ?? {}, headers, bindings),
    body: hasForm ? null : bodyOf(template?.body, args.body, bindings),
    form: args.form && mapValues(args.form, asText),
    files: args.files,
    insecure: args.insecure,
    timeoutSeconds: args.timeout ?? timeoutSeconds,
  }
  context.secrets.learn([request.url.href, request.headers, args.params ?? null])
  return request
}

function authorizationOf({ basic, bearer = '' }: NonNullable<HttpArguments['auth']>): string {
  if (!basic) return `Bearer ${bearer.trim()}`
  return `Basic ${Buffer.from(`${basic.username}:${basic.password}`).toString('base64')}`
}

async function targetOf(
  args: HttpArguments,
  context: OperationContext,
  bindings: Bindings,
): Promise<Pick<Request, 'url' | 'timeoutSeconds' | 'matchesBody'> & { template?: HttpTemplate }> {
  const fillArgument = (text: string) => (args.params ? fillUrl(text, bindings) : text)
  if (args.url !== undefined) {
    const url = parseUrl(fillArgument(args.url), 'the url', 'url')
    // A config that is there still gives a command its default timeout and its meaning of `--match`.
    const config =
      context.search && findConfig(context.search) !== undefined ? await context.config() : undefined
    return { url, timeoutSeconds: config?.defaults.timeout_seconds, matchesBody: config?.major === 1 }
  }
  const config = await context.config()
  const name = args.template
  const template =
    name === undefined
      ? undefined
      : named(config.templates, name, {
          noun: 'HTTP template',
          at: 'template',
          type: 'TemplateNotFound',
          detail: { name },
        })
  const { baseUrl, timeoutSeconds } = template
    ? serviceNamed(config, template.service, 'template')
    : serviceNamed(config, args.service ?? '', 'service')
  const path = template ? fillUrl(template.path, bindings) : fillArgument(args.path ?? '')
  return { template, url: joinUrl(baseUrl, path), timeoutSeconds, matchesBody: config.major === 1 }
}

function headersOf(template: Record<string, string>, given: Record<string, Json>, bindings: Bindings) {
  const replaced = new Set(Object.keys(given).map((name) => name.toLowerCase()))
  const headers = Object.fromEntries([
    ...Object.entries(template)
      .filter(([name]) => !replaced.has(name.toLowerCase()))
      .map(([name, value]) => [name, fillText(value, bindings)] as const),
    ...Object.entries(mapValues(given, asText)),
  ])
  return mapValues(headers, (value, name) => {
    const at = Object.hasOwn(given, name) ? 'headers' : 'params'
    if (!httpToken.test(name)) {
      // What follows a colon or a space is probably the header's value.
      throw configError(`"${name.replace(/(?<=[:\s])[^]*/, '…')}" is not a header name`, { at })
    }
    if (!/[^\P{Cc}\t]/u.test(value.trim())) return value.trim()
    throw configError(`the header ${name} would hold a line break or a control character`, {
      at,
      detail: { header: name },
    })
  })
}

/** `given` merges over the template. A placeholder in a part that it replaces needs no value. */
function bodyOf(template: Json | undefined, given: Json | undefined, bindings: Bindings): Json {
  if (given === undefined) return mapStrings(template ?? null, (text) => fillText(text, bindings))
  if (!isJsonObject(template) || !isJsonObject(given)) return given
  return mapValues({ ...template, ...given }, (_, key) =>
    bodyOf(valueAt(template, [key]), valueAt(given, [key]), bindings),
  )
}
