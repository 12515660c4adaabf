import { isJsonObject, type Json, type JsonObject } from '../../kernel/json.js'
import type { Params } from '../../matching/params.js'
import { type ArgumentFault, faultIf } from '../argument-faults.js'

export interface Auth {
  basic?: { username: string; password: string }
  bearer?: string
}

/** The flags of `http call`, `http request` and `http ping`, which are also the `with` of their tasks. */
export interface HttpArguments {
  template?: string
  params?: Params
  url?: string
  service?: string
  path?: string
  method?: string
  query?: JsonObject
  headers?: Record<string, Json>
  auth?: Auth
  body?: Json
  form?: Record<string, Json>
  files?: Record<string, string>
  insecure?: boolean
  timeout?: number
  within?: number
  status?: number
  contains?: Json
  match?: string
  jqPath?: string
  equals?: Json
}

export function onlyObserves(method: string): boolean {
  return ['GET', 'HEAD', 'OPTIONS'].includes(method.toUpperCase())
}

/** Arguments that do not go together. `given` has a key for each one that is written. */
export function httpArgumentFaults(given: object): ArgumentFault[] {
  const has = (key: string) => Object.hasOwn(given, key)
  const target = has('template') ? 'template' : has('url') ? 'url' : undefined
  const rules: [broken: boolean, at: string, message: string][] = [
    [has('template') && has('url'), 'url', 'give either a template or a url, not both'],
    [
      target === 'url' && (has('service') || has('path')),
      'url',
      'give either a url, or a service and a path',
    ],
    [
      !target && !(has('service') && has('path')),
      has('path') ? 'path' : 'service',
      'give a url, or a service and a path',
    ],
    [has('jqPath') && !has('equals'), 'jqPath', 'a jq path checks nothing without "equals"'],
    [has('equals') && !has('jqPath'), 'equals', '"equals" needs a jq path that picks the value to compare'],
    [
      has('body') && (has('form') || has('files')),
      'body',
      'a request has either a body, or a form and files',
    ],
  ]
  return rules.filter(([broken]) => broken).map(([, at, message]) => ({ at, message }))
}

/** A value is `undefined` while it is a template. */
export function authFaults({ auth, headers }: Partial<JsonObject>): ArgumentFault[] {
  if (!isJsonObject(auth)) return []
  const username = isJsonObject(auth.basic) ? auth.basic.username : undefined
  return [
    ...faultIf(Object.keys(auth).length !== 1, '"auth" takes either "basic" or "bearer"', 'auth'),
    ...faultIf(
      typeof username === 'string' && username.includes(':'),
      'a username cannot hold ":", since the server would take the rest for the password',
      'auth',
    ),
    ...faultIf(
      isJsonObject(headers) && Object.keys(headers).some((name) => /^authorization$/i.test(name)),
      'give either "auth" or an Authorization header, not both',
      'auth',
    ),
  ]
}

export function withinFaults(given: object, method: string): ArgumentFault[] {
  const message = `"within" would repeat a ${method}: it is only for GET, HEAD and OPTIONS`
  return faultIf('within' in given && !onlyObserves(method), message, 'within')
}

export function readyFaults(given: object): ArgumentFault[] {
  return faultIf('service' in given && 'all' in given, 'give either a service or "all"', 'all')
}
