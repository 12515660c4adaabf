import { type HttpTemplate, named } from '../../config/config.js'
import { findConfig } from '../../config/locate.js'
import type { Json } from '../../kernel/json.js'
import { configError } from '../../kernel/operation-error.js'
import { Generators } from '../../matching/generators.js'
import { type Bindings, overTemplate, paramNames, refuseUnusedParams } from '../../matching/params.js'
import { refuse } from '../argument-faults.js'
import type { OperationContext } from '../context.js'
import { type HttpArguments, withinFaults } from './arguments.js'
import { type Fields, fieldsOf, headersOf, httpToken } from './headers.js'
import { type Parts, partsOf } from './parts.js'
import { headersOfRequestTo, type Service, serviceAt, serviceNames, serviceOf } from './service.js'
import { fillUrl, isAbsolute, joinUrl, parseUrl, refuseUnfilled, withQuery } from './url.js'

/** A request with everything looked up and filled in. */
export interface Request {
  method: string
  url: URL
  /** `url` without the fields of the argument `query`. */
  target: URL
  /** What results and failures say in place of `url`, where a part of that is a secret. */
  shownUrl?: string
  /** The one that it goes to, unless it was given a whole URL. */
  service?: Service
  headers: Fields
  /** Null is no body. */
  body: Json
  text?: string
  bodyFile?: string
  form?: Fields
  files?: Parts
  followRedirects?: boolean
  insecure?: boolean
  timeoutSeconds?: number
  /** As in version 1 of the config, `match` reads the body and not the whole result. */
  matchesBody: boolean
}

/** It sends nothing. With a `url` it needs no config. */
export async function buildRequest(args: HttpArguments, context: OperationContext): Promise<Request> {
  const bindings = { params: args.params, generators: context.generators }
  const { template, service, url, timeoutSeconds, matchesBody } = await targetOf(args, context, bindings)
  const method = args.method ?? template?.method ?? 'GET'
  if (!httpToken.test(method)) throw configError(`"${method}" is not an HTTP method`, { at: 'method' })
  refuse(withinFaults(args, method, context.task))
  const hasOtherBody = (args.text ?? args.bodyFile ?? args.form ?? args.files) !== undefined
  const headers = { ...args.headers, ...(args.auth && { Authorization: authorizationOf(args.auth) }) }
  // A path may be a whole URL, and the service's credentials are not for another origin.
  const defaults =
    service?.baseUrl.origin === url.origin ? await headersOfRequestTo(service, context.task) : {}
  const request: Request = {
    url: Object.assign(new URL(url), args.query && { search: withQuery(url.search, args.query) }),
    target: url,
    service,
    matchesBody,
    method,
    headers: headersOf(template?.headers ?? {}, headers, bindings, defaults),
    body: hasOtherBody ? null : overTemplate(template?.body, args.body, { ...bindings, braces: 'content' }),
    text: args.text,
    bodyFile: args.bodyFile,
    form: args.form && fieldsOf(args.form),
    files: args.files && partsOf(args.files, context.task ? 'task' : 'command'),
    followRedirects: args.followRedirects,
    insecure: args.insecure,
    timeoutSeconds: args.timeout ?? timeoutSeconds,
  }
  context.secrets.learn([request.url.href, request.headers, args.params ?? null])
  if (template) {
    const used = paramNames([template.path, template.headers, template.body ?? null])
    refuseUnusedParams(args.params, used, `the template "${String(args.template)}"`, context.task?.call)
  }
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
): Promise<
  Pick<Request, 'url' | 'service' | 'timeoutSeconds' | 'matchesBody'> & { template?: HttpTemplate }
> {
  if (args.url !== undefined) {
    const url = parseUrl(filledArgument('url', args, context), 'the url', 'url')
    // A config that is there still gives a command its default timeout and its meaning of `--match`.
    const config =
      context.search && findConfig(context.search) !== undefined ? await context.config() : undefined
    return { url, timeoutSeconds: config?.defaults.timeout_seconds, matchesBody: config?.major === 1 }
  }
  if (context.task && (args.service ?? args.template) === undefined && isAbsolute(args.path ?? '')) {
    // `http: GET ${{ … }}` gives a whole URL as the path. It belongs to the service that it lies under, if any.
    const url = parseUrl(filledArgument('path', args, context), 'the target', 'path')
    const service = await serviceAt(context, url, await serviceNames(context))
    return { url, service, timeoutSeconds: service?.timeoutSeconds, matchesBody: false }
  }
  const name = args.template
  const template =
    name === undefined
      ? undefined
      : named((await context.config()).templates, name, {
          noun: 'HTTP template',
          at: 'template',
          type: 'TemplateNotFound',
          detail: { name },
        })
  const service = template
    ? await serviceOf(context, template.service, 'template')
    : await serviceOf(context, args.service, args.service === undefined ? 'path' : 'service')
  const path = template ? fillUrl(template.path, bindings) : filledArgument('path', args, context)
  const matchesBody = (template !== undefined || !service.origin) && (await context.config()).major === 1
  const { baseUrl, timeoutSeconds } = service
  return { template, service, url: joinUrl(baseUrl, path), timeoutSeconds, matchesBody }
}

/** Its generator tokens have been filled already, so any that it still holds are data. */
function filledArgument(key: 'url' | 'path', args: HttpArguments, { task }: OperationContext): string {
  const { [key]: text = '', params } = args
  if (!params || Object.keys(params).length === 0) {
    refuseUnfilled(task?.writtenText(key) ?? text, key)
    return text
  }
  const filled = fillUrl(text, { params, generators: Generators.off })
  refuseUnusedParams(params, paramNames(text), `the ${key}`, task?.call)
  return filled
}
